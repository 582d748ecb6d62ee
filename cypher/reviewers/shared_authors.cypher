// For each of the $pairs of submissions to $conference, in order, the names of the authors of both.
UNWIND $pairs AS pair
RETURN COLLECT {
  MATCH (:Submission {conference: $conference, id: pair[0]})<-[wrote:WROTE]-()
        -[:WROTE]->(:Submission {conference: $conference, id: pair[1]})
  RETURN wrote.name ORDER BY wrote.position
} AS names
