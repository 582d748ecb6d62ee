// A venue's figures keep their source. Those that are stored came from the user's own table.
MATCH (venue:Venue)
WHERE any(name IN keys(venue) WHERE NOT name IN ['id', 'name'])
MERGE (venue)-[:LISTED_AS]->(listing:Listing {key: 'your table||'})
SET listing += venue {.*, id: null, source: 'your table'}
