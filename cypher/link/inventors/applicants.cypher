// The institutions with a name that has one of $keys, each under that key, and every lab that was loaded.
MATCH (institution:Institution)
UNWIND [key IN [institution.key] + coalesce(institution.other_keys, []) WHERE key IN $keys] AS key
RETURN institution.id AS id, key AS name, false AS lab, null AS institution
UNION ALL
MATCH (lab:Lab) WHERE lab.inferred IS NULL
RETURN lab.id AS id, lab.name AS name, true AS lab, head([(lab)-[:PART_OF]->(whole) | whole.name]) AS institution
