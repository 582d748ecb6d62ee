// The papers to count again: those marked or never counted, and those whose byline may have changed.
MATCH (paper:Paper) WHERE paper.stale OR paper.stale_ties OR paper.citations IS NULL
RETURN paper.id AS id
UNION
MATCH (author:Author WHERE author.stale)-[:AUTHORED]->(paper:Paper)
RETURN paper.id AS id
