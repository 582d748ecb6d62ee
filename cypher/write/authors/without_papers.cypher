// The loaded authors who are on no byline.
MATCH (author:Author) WHERE author.loads IS NOT NULL AND NOT (author)-[:AUTHORED]->()
RETURN author.id AS id
