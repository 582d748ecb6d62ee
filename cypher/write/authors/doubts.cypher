// $rows: [id, the id of an author with more papers who may be the same, reason, grounds]
UNWIND $rows AS row
MATCH (one:Author {id: row[0]}), (other:Author {id: row[1]})
MERGE (one)-[doubt:MAY_DUPLICATE]->(other)
SET doubt.reason = row[2], doubt.grounds = row[3]
