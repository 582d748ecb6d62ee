// ARDC's competitive conflict: reviewers of $conference with a submission of their own in the same areas as
// another, which is to say that the two share at least half of all their areas.
MATCH (conference:Conference {name: $conference})<-[:SERVES_ON]-(reviewer:Reviewer)
MATCH (reviewer)-[:CONFLICTS_WITH {rule: 'own_paper'}]->(own:Submission WHERE own.area_keys IS NOT NULL)
WITH conference, own, collect(reviewer) AS reviewers
MATCH (conference)<-[:SUBMITTED_TO]-(submission WHERE submission <> own)
WITH reviewers, own, submission, size([area IN own.area_keys WHERE area IN submission.area_keys]) AS shared
WHERE 2 * shared >= size(own.area_keys) + size(submission.area_keys) - shared
UNWIND reviewers AS reviewer
RETURN submission.id AS paper, reviewer.id AS reviewer,
       ['conflicts.competitive', {paper: min(own.id)}] AS reason
