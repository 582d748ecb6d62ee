// As in all.cypher, the institutions that have one of $ids, or a name with one of $keys.
MATCH (institution:Institution) WHERE institution.id IN $ids OR any(key IN institution.keys WHERE key IN $keys)
RETURN properties(institution) AS properties,
       [(institution)-[tie:PART_OF]->(parent) | [parent.id, tie.inferred]] AS parents
