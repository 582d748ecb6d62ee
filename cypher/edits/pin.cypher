// Replace the chair's word on pairs at $conference. $rows: {paper, reviewer, type}: PINNED, FORBIDDEN or null.
UNWIND $rows AS row
MATCH (reviewer:Reviewer {conference: $conference, id: row.reviewer})
MATCH (submission:Submission {conference: $conference, id: row.paper})
FOREACH (old IN [(reviewer)-[old:PINNED|FORBIDDEN]->(submission) | old] | DELETE old)
WITH * WHERE row.type IS NOT NULL
CREATE (reviewer)-[:$(row.type)]->(submission)
