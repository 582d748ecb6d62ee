// $rows: {id, properties}
UNWIND $rows AS row
MERGE (institution:Institution {id: row.id})
SET institution += row.properties
