// The pairs of the $runs, [conference, number], whose $role is ASSIGNED or ALTERNATE, each with its evidence
// and with what has since come to bar it. An alternate who is barred is left out. $paper can name one submission.
// `track` is the submission's, and `tracks` are those that an alternate serves in the run's role.
UNWIND range(0, size($runs) - 1) AS place
MATCH (made:Run {conference: $runs[place][0], number: $runs[place][1]})-[:RUN_OF]->(conference)
WITH place, conference, conference.name AS name, coalesce(made.role, 'reviewer') AS filled
WITH *, COLLECT {
  MATCH (other:Run)-[:RUN_OF]->(conference)
  WHERE other.number IN conference.latest_runs AND coalesce(other.role, 'reviewer') <> filled
  RETURN other.number
} AS other_roles
CALL (name) {
  MATCH (submission:Submission {conference: name, id: $paper}) RETURN submission
  UNION ALL
  WITH name WHERE $paper IS NULL
  MATCH (:Conference {name: name})<-[:SUBMITTED_TO]-(submission) RETURN submission
}
MATCH (reviewer:Reviewer)-[pair:ASSIGNED|ALTERNATE {run: $runs[place][1]}]->(submission)
WHERE type(pair) = $role
WITH *, CASE WHEN reviewer.withdrawn OR submission.withdrawn THEN 'runs.barred_withdrawn'
             WHEN (reviewer)-[:SAME_AS]->() THEN 'runs.barred_listed_twice'
             WHEN reviewer.max_load = 0 THEN 'runs.barred_no_load' END AS barred_code,
     head([(reviewer)-[tie:CONFLICTS_WITH]->(submission) | [tie.reason, tie.notice]]) AS conflict,
     COLLECT {
       MATCH (reviewer)<-[:SAME_AS*0..1]-(post) WHERE $role = 'ALTERNATE' AND filled IN coalesce(post.role, ['reviewer'])
       RETURN coalesce(post.tracks, [])
     } AS posts
WHERE $role = 'ASSIGNED' OR (
  barred_code IS NULL AND conflict IS NULL AND size(posts) > 0 AND NOT EXISTS {
    (reviewer)<-[:SAME_AS*0..1]-()-[word:FORBIDDEN|ASSIGNED]->(submission) WHERE word:FORBIDDEN OR word.run IN other_roles
  }
)
RETURN place, barred_code, conflict, submission.track AS track, reduce(served = [], own IN posts | served + own) AS tracks,
       submission.id AS paper, reviewer.id AS reviewer, pair.score AS score, pair.run AS run,
       submission.title AS title, reviewer.name AS reviewer_name, pair.weak AS weak, pair.no_papers AS no_papers,
       pair.forced AS forced, pair.bid AS bid, pair.cited AS cited, pair.topics AS topics, pair.terms AS terms,
       COLLECT {
         UNWIND range(0, size(pair.evidence) - 1) AS at
         OPTIONAL MATCH (public:Paper {id: pair.evidence[at]})
         OPTIONAL MATCH (archived:ArchivedPaper {archive: name, id: pair.evidence[at]})
         WITH at, coalesce(public, archived) AS work WHERE NOT work:Uncounted AND work.uncounted IS NULL
         RETURN work {
           .id, .title, .year, score: pair.evidence_scores[at], kind: CASE WHEN work:Paper THEN 'paper' ELSE 'archived' END
         } ORDER BY at
       } AS evidence
ORDER BY toIntegerOrNull(paper), paper, score DESC, reviewer
