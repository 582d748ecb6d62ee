// What the papers with these $ids say about who their authors are.
UNWIND $ids AS id
MATCH (paper:Paper {id: id})
RETURN id, paper.other_ids AS other_ids, paper.doi AS doi, paper.citation_key AS citation_key, paper.year AS year,
       paper.title AS title, paper.keywords AS keywords, paper.reference_keys AS reference_keys,
       [(paper)-[:PUBLISHED_IN]->(venue) | venue.id][0] AS venue,
       [(author)-[place:AUTHORED]->(paper) | [place.position, coalesce(place.name, author.name, author.id)]] AS names
