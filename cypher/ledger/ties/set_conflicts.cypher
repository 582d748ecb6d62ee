// Declared conflicts at $conference. $rows: {key: [paper, reviewer, reason], value: true, 'waiting' or null}
MATCH (conference:Conference {name: $conference})
WITH conference, [row IN $rows | row.key] AS keys
FOREACH (waiting IN [(conference)<-[:WAITS_AT]-(waiting)
                     WHERE [waiting.paper, waiting.reviewer, waiting.reason] IN keys | waiting] | DETACH DELETE waiting)
WITH conference
UNWIND $rows AS row
FOREACH (_ IN CASE WHEN row.value = 'waiting' THEN [1] END |
  CREATE (conference)<-[:WAITS_AT]-(:WaitingConflict {paper: row.key[0], reviewer: row.key[1], reason: row.key[2]}))
WITH row
MATCH (submission:Submission {conference: $conference, id: row.key[0]})
MATCH (reviewer:Reviewer {conference: $conference, id: row.key[1]})
FOREACH (old IN [(reviewer)-[old:CONFLICTS_WITH|CLEARED {rule: 'declared'}]->(submission)
                 WHERE coalesce(old.reason, 'declared') = row.key[2] | old] | DELETE old)
FOREACH (_ IN CASE WHEN row.value = true THEN [1] END |
  CREATE (reviewer)-[:CONFLICTS_WITH {rule: 'declared', reason: row.key[2]}]->(submission))
