// As in all.cypher, the institutions that have one of $ids or would without a namesake, or that were given a name
// with one of $keys.
MATCH (institution:Institution) WHERE institution.id IN $ids OR any(key IN institution.given_keys WHERE key IN $keys)
   OR any(id IN institution.shared_ids WHERE id IN $ids)
RETURN properties(institution) AS properties,
       [(institution)-[tie:PART_OF]->(parent) | [parent.id, tie.inferred, tie.autonomous IS NOT NULL]] AS parents
