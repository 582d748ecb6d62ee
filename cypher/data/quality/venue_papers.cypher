// The papers of journals/papers.cypher, with only what decides whether their venues are on offer.
MATCH (paper:Paper&!Uncounted)-[:PUBLISHED_IN]->(venue:Venue) WHERE coalesce(paper.type, '') <> 'preprint'
RETURN paper.id AS id, coalesce(paper.title, '') AS title, paper.year AS year, paper.citations AS citations,
       venue.id AS venue
