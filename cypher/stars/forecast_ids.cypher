// Every author who has a forecast.
MATCH (author:Author) WHERE author.star_as_of IS NOT NULL
RETURN author.id AS id
