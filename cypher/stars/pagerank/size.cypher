// The most that project.cypher projects, with $longest_byline.
MATCH (paper:Paper)
WITH COUNT { (paper)<-[:AUTHORED]-() } AS team
WITH sum(CASE WHEN team <= $longest_byline THEN team * (team - 1) END) AS pairs
RETURN COUNT { (:Paper) } + COUNT { (:Author) } AS nodes, COUNT { ()-[:CITES]->() } + pairs AS relationships
