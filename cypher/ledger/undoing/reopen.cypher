// Note that the load $id is no longer whole.
MATCH (load:Load {id: $id})
SET load.finished = false
