// What a source says of a venue in one year, in $load. $rows: {venue, key, properties}
UNWIND $rows AS row
MATCH (venue:Venue {id: row.venue})
MERGE (venue)-[:LISTED_AS]->(listing:Listing {key: row.key})
SET listing += row.properties
FOREACH (node IN [given IN [venue, listing] WHERE NOT $load IN coalesce(given.loads, [])] |
  SET node.loads = coalesce(node.loads, []) + $load)
