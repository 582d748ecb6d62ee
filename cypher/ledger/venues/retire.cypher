// Delete a venue that is no more, and let its ids find another. $rows: [its id, the other's]
UNWIND $rows AS row
MATCH (old:Venue {id: row[0]}), (venue:Venue {id: row[1]})
SET venue.former_ids = COLLECT {
  UNWIND coalesce(venue.former_ids, []) + coalesce(old.former_ids, []) + old.id AS id
  WITH id WHERE id <> venue.id
  RETURN DISTINCT id
}
WITH old WHERE NOT (old)-[:PUBLISHED_IN|LISTED_AS]-()
DETACH DELETE old
