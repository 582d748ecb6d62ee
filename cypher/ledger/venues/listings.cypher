// Every listing, with its venue.
MATCH (venue:Venue)-[:LISTED_AS]->(listing)
RETURN venue.id AS venue, properties(listing) AS listing
