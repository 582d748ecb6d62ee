// Every author who has a forecast.
MATCH (author:Author) WHERE coalesce(author.star_as_of, author.public_star_cohort) IS NOT NULL
RETURN author.id AS id
