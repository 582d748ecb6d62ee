// $rows: {id, properties, absorbed}. The venues with the ids in `absorbed` are this one, and hand over to it.
UNWIND $rows AS row
MERGE (venue:Venue {id: row.id})
SET venue += row.properties
WITH row, venue
UNWIND row.absorbed AS id
MATCH (same:Venue {id: id})
FOREACH (paper IN [(paper)-[:PUBLISHED_IN]->(same) | paper] | CREATE (paper)-[:PUBLISHED_IN]->(venue))
FOREACH (listing IN [(same)-[:LISTED_AS]->(listing) | listing] | CREATE (venue)-[:LISTED_AS]->(listing))
SET venue.contested = coalesce(venue.contested, same.contested),
    venue.loads = COLLECT { UNWIND coalesce(venue.loads, []) + coalesce(same.loads, []) AS load RETURN DISTINCT load },
    venue.former_ids = coalesce(venue.former_ids, []) + coalesce(same.former_ids, []) + id
DETACH DELETE same
