// $rows: [id, the other paper's id, reason, grounds]
UNWIND $rows AS row
MATCH (one:Paper {id: row[0]}), (other:Paper {id: row[1]})
MERGE (one)-[doubt:MAY_DUPLICATE]->(other)
SET doubt.reason = row[2], doubt.grounds = row[3]
