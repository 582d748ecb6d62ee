// What a source says of a venue in one year. $rows: {venue, key, properties}
UNWIND $rows AS row
MATCH (venue:Venue {id: row.venue})
MERGE (venue)-[:LISTED_AS]->(listing:Listing {key: row.key})
SET listing += row.properties
