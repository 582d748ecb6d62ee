// Replace the demand $id by these $properties. It then belongs to no load, and its stored matches are void.
MERGE (demand:Demand {id: $id})
FOREACH (old IN [(demand)-[old:MATCHES]->() WHERE demand.description <> $properties.description | old] | DELETE old)
SET demand = $properties, demand.id = $id
