// $rows: {id, properties}
UNWIND $rows AS row
MERGE (demand:Demand {id: row.id})
SET demand += row.properties
