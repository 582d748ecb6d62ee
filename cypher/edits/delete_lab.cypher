// Delete the lab $id, with the outputs that only its own rows gave. Papers and exported patents stay.
MATCH (lab:Lab {id: $id})
WITH lab, lab.name AS name, [(member)-[:MEMBER_OF]->(lab) | member.id] AS members
FOREACH (output IN [(lab)-[:PRODUCED]->(output:Output)
                    WHERE output.from_export IS NULL AND COUNT { ()-[:PRODUCED]->(output) } = 1 | output] |
  DETACH DELETE output)
DETACH DELETE lab
RETURN name, members
