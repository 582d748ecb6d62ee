// The chair's word on pairs at $conference. $rows: {key: [paper, reviewer], value: 'pinned', 'forbidden' or null}
MATCH (conference:Conference {name: $conference})
UNWIND $rows AS row
MATCH (submission:Submission {conference: $conference, id: row.key[0]})
MATCH (reviewer:Reviewer {conference: $conference, id: row.key[1]})
FOREACH (old IN [(reviewer)-[old:PINNED|FORBIDDEN]->(submission) | old] | DELETE old)
WITH * WHERE row.value IS NOT NULL
CREATE (reviewer)-[:$(toUpper(row.value)) {after_run: conference.runs}]->(submission)
