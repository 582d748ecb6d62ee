// The most that project_papers.cypher projects.
RETURN COUNT { (:Paper) } AS nodes, COUNT { ()-[:CITES]->() } AS relationships
