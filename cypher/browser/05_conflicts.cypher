// Their conflicts
// The submissions that $person must not review, with one row for each reason.
MATCH (person:Author) WHERE $person IN [person.id, person.name]
MATCH (person)<-[:IS]-(:Reviewer)-[conflict:CONFLICTS_WITH]->(submission:Submission)
RETURN submission.conference AS conference, submission.id AS paper, submission.title AS title,
       coalesce(conflict.rule, 'declared') AS rule, conflict.reason AS reason
ORDER BY conference, paper, rule
