// Before the labs with the ids in $rows are described anew: blank them, and take them from their loads.
UNWIND $rows AS id
MATCH (lab:Lab {id: id})
SET lab.region = null, lab.description = null, lab.affiliations = null, lab.loads = null
FOREACH (old IN [(lab)-[old:PART_OF]->() | old] + [()-[old:MEMBER_OF]->(lab) | old] | DELETE old)
