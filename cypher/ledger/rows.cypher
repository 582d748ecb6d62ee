// The rows of these $kinds: by entry, then in the order of the kinds. $conference narrows them.
UNWIND range(0, size($kinds) - 1) AS place
MATCH (rows:Rows {kind: $kinds[place]})
MATCH (load:Load {id: rows.load}) WHERE $conference IS NULL OR load.conference = $conference
WITH load, place, rows ORDER BY rows.part
// The texts are read last, or all entries' would be in the heap at once.
WITH load, place, collect(rows) AS parts ORDER BY load.turns[-1], place
RETURN load.id AS load, $kinds[place] AS kind, load.conference AS conference, load.edit IS NOT NULL AS edit,
       load.turns AS turns, load.days AS days, [part IN parts | part.data] AS parts
