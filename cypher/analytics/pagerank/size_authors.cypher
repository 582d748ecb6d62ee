// The most that project_authors.cypher projects.
RETURN COUNT { (:Author) } AS nodes, 2 * COUNT { ()-[:COAUTHORED]->() } AS relationships
