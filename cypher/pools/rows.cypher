// The rows of $pool, by entry. A load that was repeated keeps its first turn, since it says nothing new.
MATCH (load:Load {pool: $pool})
RETURN load.edit IS NOT NULL AS edit,
       COLLECT { MATCH (rows:Rows {load: load.id}) RETURN rows.data ORDER BY rows.part } AS parts
ORDER BY load.turns[0]
