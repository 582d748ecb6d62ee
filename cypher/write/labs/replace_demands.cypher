// Describe demands anew. Their stored matches are then void. $rows: {id, properties}
UNWIND $rows AS row
MERGE (demand:Demand {id: row.id})
FOREACH (old IN [(demand)-[old:MATCHES]->() WHERE demand.description <> row.properties.description | old] | DELETE old)
SET demand = row.properties, demand.id = row.id
