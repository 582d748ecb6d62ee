// Delete the entry $id, with its rows.
MATCH (load:Load {id: $id})
OPTIONAL MATCH (rows:Rows {load: $id})
DELETE load, rows
