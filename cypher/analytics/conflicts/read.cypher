// Every conflict at $conference, with its reason and evidence.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer:Reviewer)-[conflict:CONFLICTS_WITH]->(submission)
RETURN submission.id AS paper, reviewer.id AS reviewer, conflict.reason AS reason, conflict.notice AS notice,
       coalesce(conflict.rule, 'declared') AS rule, reviewer.name AS reviewer_name, submission.title AS title,
       coalesce(conflict.certain, true) AS certain, conflict.author AS author,
       coalesce(conflict.works, []) AS works, conflict.institution AS institution,
       coalesce(conflict.years, []) AS years
ORDER BY paper, reviewer, rule, coalesce(reason, 'declared')
