// Note that the load $id is an export of this conference $system.
MATCH (load:Load {id: $id})
SET load.system = $system
