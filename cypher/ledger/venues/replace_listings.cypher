// $rows: {venue, key, properties, or null to delete the listing}
UNWIND $rows AS row
MATCH (venue:Venue {id: row.venue})
FOREACH (old IN [(venue)-[:LISTED_AS]->(old {key: row.key}) | old] | DETACH DELETE old)
WITH venue, row WHERE row.properties IS NOT NULL
CREATE (venue)-[:LISTED_AS]->(listing:Listing) SET listing = row.properties
