// One venue that has a name which may be another's, if there is any.
MATCH (venue:Venue) WHERE venue.contested
RETURN venue.id AS id LIMIT 1
