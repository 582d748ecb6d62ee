// The $last edits, or only the one with this $id, oldest first, each with the start of its rows.
MATCH (load:Load) WHERE load.edit IS NOT NULL AND load.id = coalesce($id, load.id)
WITH load ORDER BY load.turns[0] DESC LIMIT $last
RETURN load.id AS id, load.started AS made, load.edit AS action, load.conference AS conference, load.pool AS pool,
       COLLECT { MATCH (rows:Rows {load: load.id, part: 0}) RETURN rows.data ORDER BY rows.kind } AS parts
ORDER BY load.turns[0]
