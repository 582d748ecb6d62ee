// Bids at $conference. $rows: {key: [paper, reviewer], value: {bid, value}, or null for none}
UNWIND $rows AS row
MATCH (submission:Submission {conference: $conference, id: row.key[0]})
MATCH (reviewer:Reviewer {conference: $conference, id: row.key[1]})
MERGE (reviewer)-[bid:BID_ON]->(submission)
SET bid += coalesce(row.value, {})
WITH bid WHERE row.value IS NULL
DELETE bid
