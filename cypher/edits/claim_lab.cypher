// Before the lab $id is written again: blank it, and take it from its loads, so that undoing one leaves it.
MATCH (lab:Lab {id: $id})
SET lab.region = null, lab.description = null, lab.affiliations = null, lab.loads = null
WITH lab, [(member)-[:MEMBER_OF]->(lab) | member.id] AS members
FOREACH (old IN [(lab)-[old:PART_OF]->() | old] + [()-[old:MEMBER_OF]->(lab) | old] | DELETE old)
RETURN members
