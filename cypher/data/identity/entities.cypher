// Papers, authors, institutions and venues, with their other ids. $rows: [label, id]
UNWIND $rows AS row
MATCH (node:Author|Paper|Institution|Venue {id: row[1]}) WHERE row[0] IN labels(node)
RETURN row[0] AS label, node.id AS id, coalesce(node.title, node.name, node.id) AS name,
       coalesce(node.other_ids, []) + coalesce(node.former_ids, []) AS other_ids, coalesce(node.loads, []) AS loads,
       coalesce(node.namings, []) AS namings,
       COLLECT { MATCH (node)-[:AUTHORED]->(paper) RETURN paper.id ORDER BY paper.year DESC, paper.id } AS papers
ORDER BY label, id
