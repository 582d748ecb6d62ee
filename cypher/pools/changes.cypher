// The $last entries of $pool, or only the one with this $id, newest first. An edit comes with its rows.
MATCH (load:Load {pool: $pool}) WHERE load.id = coalesce($id, load.id)
WITH load ORDER BY load.turns[-1] DESC LIMIT $last
RETURN load.id AS id, load.started AS made, coalesce(load.edit, 'load') AS action, load.files AS files,
       COLLECT { MATCH (rows:Rows {load: load.id, part: 0}) WHERE load.edit IS NOT NULL RETURN rows.data } AS parts
