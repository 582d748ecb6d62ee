// $rows: {id, properties, venue, byline: [{author, properties}]}
UNWIND $rows AS row
MERGE (paper:Paper {id: row.id})
SET paper += row.properties, paper.stale = true
FOREACH (neighbour IN [(paper)-[:AUTHORED|CITES]-(neighbour) | neighbour] | SET neighbour.stale = true)
FOREACH (old IN [(paper)-[old:AUTHORED|PUBLISHED_IN]-() | old] | DELETE old)
WITH row, paper
CALL (row, paper) {
  MATCH (venue:Venue {id: row.venue})
  CREATE (paper)-[:PUBLISHED_IN]->(venue)
}
UNWIND row.byline AS place
MATCH (author:Author {id: place.author})
CREATE (author)-[authored:AUTHORED]->(paper)
SET authored = place.properties, author.stale = true
