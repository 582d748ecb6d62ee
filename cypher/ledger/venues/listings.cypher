// Every listing, with its venue.
MATCH (venue:Venue)-[:LISTED_AS]->(listing) WHERE listing.key IS NOT NULL
RETURN venue.id AS venue, properties(listing) AS listing
