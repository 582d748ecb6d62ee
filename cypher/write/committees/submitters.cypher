// The authors of the submissions to $conference that have these $ids.
UNWIND $ids AS key
MATCH (:Submission {conference: $conference, id: key})<-[:WROTE]-(author)
RETURN DISTINCT author.id AS id
