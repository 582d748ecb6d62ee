// One venue that $load had a part in, if there is any.
MATCH (venue:Venue) WHERE $load IN venue.loads
RETURN venue.id AS id LIMIT 1
