// Delete the labs with the ids in $rows, with the outputs that only their own rows gave. Papers and exported
// patents stay.
UNWIND $rows AS id
MATCH (lab:Lab {id: id})
FOREACH (output IN [(lab)-[:PRODUCED]->(output:Output)
                    WHERE output.from_export IS NULL AND COUNT { ()-[:PRODUCED]->(output) } = 1 | output] |
  DETACH DELETE output)
DETACH DELETE lab
