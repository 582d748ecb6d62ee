// Every institution, with the ids of its parents and whether each tie is inferred and autonomous.
MATCH (institution:Institution)
RETURN properties(institution) AS properties,
       [(institution)-[tie:PART_OF]->(parent) | [parent.id, tie.inferred, tie.autonomous IS NOT NULL]] AS parents
