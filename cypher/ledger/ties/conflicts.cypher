// The declared conflicts at $conference, in force or waiting.
MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(reviewer)-[conflict:CONFLICTS_WITH|CLEARED {rule: 'declared'}]->(submission)
RETURN [submission.id, reviewer.id, coalesce(conflict.reason, 'declared')] AS key, true AS value
UNION ALL
MATCH (:Conference {name: $conference})<-[:WAITS_AT]-(waiting)
RETURN [waiting.paper, waiting.reviewer, waiting.reason] AS key, 'waiting' AS value
