// Waivers at $conference. $rows: {key: [paper, reviewer], value: {reason, grounds, by, made}, or null for none}
UNWIND $rows AS row
MATCH (submission:Submission {conference: $conference, id: row.key[0]})
MATCH (reviewer:Reviewer {conference: $conference, id: row.key[1]})
MERGE (reviewer)-[waiver:WAIVED]->(submission)
SET waiver = coalesce(row.value, {})
WITH waiver WHERE row.value IS NULL
DELETE waiver
