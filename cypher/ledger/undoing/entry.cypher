// The entry $id, and the kinds of its rows.
MATCH (load:Load {id: $id})
RETURN load.conference AS conference, load.pool AS pool, load.files AS files,
       COLLECT { MATCH (rows:Rows {load: $id}) RETURN DISTINCT rows.kind } AS kinds
