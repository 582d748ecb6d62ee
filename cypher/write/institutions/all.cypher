// Every institution, with the ids of its parents and whether each is inferred.
MATCH (institution:Institution)
RETURN properties(institution) AS properties,
       [(institution)-[tie:PART_OF]->(parent) | [parent.id, tie.inferred]] AS parents
