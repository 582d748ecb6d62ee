// Give the entry $id at $conference the next turn. It is a load of $files, which has a number, or else $edit says
// what it does.
OPTIONAL MATCH (other:Load) WHERE other.id <> $id
WITH coalesce(max(other.number), 0) AS latest, coalesce(max(other.turns[-1]), 0) AS last_turn
MERGE (load:Load {id: $id})
WITH load, latest, CASE WHEN load.turns[-1] > last_turn THEN [] ELSE [last_turn + 1] END AS turns
SET load:Ledger, load.started = left(toString(datetime()), 16) + 'Z', load.finished = false, load.files = $files,
    load.conference = $conference, load.edit = $edit,
    load.number = CASE WHEN $edit IS NOT NULL THEN null WHEN load.number > latest THEN load.number ELSE latest + 1 END,
    load.turns = coalesce(load.turns, []) + turns,
    load.days = coalesce(load.days, []) + [turn IN turns | toString(date())]
