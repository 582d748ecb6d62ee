// The load $id, if it is whole, is the last entry, and left the graph in this $state.
MATCH (load:Load {id: $id, finished: true, state: $state})
WHERE NOT EXISTS { (later:Load) WHERE later.turns[-1] > load.turns[-1] }
RETURN load.id AS id
