// The papers, but for those that only an outputs table gave. An author's `place` is what the byline says.
MATCH (paper:Paper) WHERE paper.id IS NOT NULL AND paper.digest IS NOT NULL
WITH paper ORDER BY paper.id
RETURN properties(paper) AS paper,
       head([(paper)-[:PUBLISHED_IN]->(venue) | venue {.name, .issn, .abbreviations}]) AS venue,
       [(author)-[place:AUTHORED]->(paper) | [author.id, properties(place)]] AS byline
