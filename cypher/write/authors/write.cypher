// $rows: {id, properties}
UNWIND $rows AS row
MERGE (author:Author {id: row.id})
SET author += row.properties
