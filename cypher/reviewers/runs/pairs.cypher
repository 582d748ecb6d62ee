// The pairs of the $runs, [conference, number], whose $role is ASSIGNED or ALTERNATE, each with its evidence
// and with what has since come to bar it. An alternate who is barred is left out. $paper can name one submission.
UNWIND range(0, size($runs) - 1) AS place
WITH place, $runs[place][0] AS name
CALL (name) {
  MATCH (submission:Submission {conference: name, id: $paper}) RETURN submission
  UNION ALL
  WITH name WHERE $paper IS NULL
  MATCH (:Conference {name: name})<-[:SUBMITTED_TO]-(submission) RETURN submission
}
MATCH (reviewer:Reviewer)-[seat:ASSIGNED|ALTERNATE {run: $runs[place][1]}]->(submission)
WHERE type(seat) = $role
WITH *, CASE WHEN reviewer.withdrawn OR submission.withdrawn THEN 'withdrawn'
             WHEN (reviewer)-[:SAME_AS]->() THEN 'listed twice'
             WHEN reviewer.max_load = 0 THEN 'takes no papers'
             ELSE head([(reviewer)-[tie:CONFLICTS_WITH]->(submission) | coalesce(tie.reason, 'declared')]) END AS barred
WHERE $role = 'ASSIGNED' OR barred IS NULL
RETURN place, barred, submission.id AS paper, reviewer.id AS reviewer, seat.score AS score, seat.run AS run,
       submission.title AS title, reviewer.name AS reviewer_name, seat.weak AS weak, seat.no_papers AS no_papers,
       seat.forced AS forced, seat.bid AS bid, seat.cited AS cited, seat.topics AS topics, seat.terms AS terms,
       COLLECT {
         UNWIND range(0, size(seat.evidence) - 1) AS at
         MATCH (work:Paper {id: seat.evidence[at]}) WHERE NOT work:Uncounted
         RETURN work {.id, .title, .year, score: seat.evidence_scores[at]} ORDER BY at
       } AS evidence
ORDER BY toIntegerOrNull(paper), paper, score DESC, reviewer
