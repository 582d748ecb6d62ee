// The institutions with the keys in $keys, and every lab that was loaded.
MATCH (institution:Institution) WHERE institution.key IN $keys
RETURN institution.id AS id, institution.name AS name, false AS lab, null AS institution
UNION ALL
MATCH (lab:Lab) WHERE lab.inferred IS NULL
RETURN lab.id AS id, lab.name AS name, true AS lab, head([(lab)-[:PART_OF]->(whole) | whole.name]) AS institution
