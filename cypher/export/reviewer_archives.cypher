// The papers in the archive of $conference, as papers.cypher gives the public ones.
MATCH (paper:ArchivedPaper {archive: $conference}) WHERE paper.id IS NOT NULL
WITH paper ORDER BY paper.id
RETURN properties(paper) AS paper, null AS venue,
       [()-[place:AUTHORED]->(paper) | [place.given_id, place {.*, affiliations: place.places}]] AS byline
