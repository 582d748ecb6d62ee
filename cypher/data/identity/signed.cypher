// The papers with these $ids, the latest first, with what tells them from a namesake's.
MATCH (paper:Paper) WHERE paper.id IN $ids
RETURN paper.id AS id, paper.year AS year, paper.title AS title,
       head([(paper)-[:PUBLISHED_IN]->(venue) | venue.name]) AS venue
ORDER BY year IS NULL, year DESC, id
