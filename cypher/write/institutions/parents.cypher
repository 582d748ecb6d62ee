// Replace institutions' parents, which get their loads.
// $rows: {id, parents: [[id, whether it is only inferred from a name, whether it is autonomous there]]}
UNWIND $rows AS row
MATCH (institution:Institution {id: row.id})
FOREACH (old IN [(institution)-[old:PART_OF]->() | old] | DELETE old)
WITH row, institution
UNWIND row.parents AS tie
MATCH (parent:Institution {id: tie[0]})
CREATE (institution)-[:PART_OF {inferred: tie[1], autonomous: nullIf(tie[2], false)}]->(parent)
WITH institution, parent
UNWIND institution.loads AS load
WITH DISTINCT parent, load WHERE NOT load IN coalesce(parent.loads, [])
WITH parent, collect(load) AS loads
SET parent.loads = coalesce(parent.loads, []) + loads
