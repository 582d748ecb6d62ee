// For each pair at $conference: the reviewer's papers that the submission cites, and the papers that both cite.
MATCH (:Conference {name: $conference})<-[:SUBMITTED_TO]-(submission:Submission)
UNWIND submission.reference_keys AS key
CALL (key) {
  MATCH (work:Paper {id: key}) RETURN work
  UNION
  MATCH (work:Paper {doi: key}) RETURN work
}
WITH work, collect(DISTINCT submission) AS submissions WHERE NOT work:Uncounted
MATCH (work)<-[:CITES*0..1]-(own:Paper&!Uncounted)<-[:AUTHORED]-(:Author)<-[link:IS]-(reviewer:Reviewer)
WHERE reviewer.conference = $conference AND NOT own.id IN coalesce(link.skipped, []) AND NOT EXISTS {
  MATCH (reviewer)-[:SAME_AS*0..2]-(listing)
  WHERE any(id IN listing.left_out WHERE id IN coalesce(own.former_ids, []) + coalesce(own.other_ids, []) + own.id)
}
WITH work, submissions, reviewer, max(own = work) AS wrote
UNWIND submissions AS submission
RETURN submission.id AS paper, reviewer.id AS reviewer,
       sum(toInteger(wrote)) AS cited, sum(toInteger(NOT wrote)) AS shared
