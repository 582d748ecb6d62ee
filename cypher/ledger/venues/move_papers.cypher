// Give papers another venue. $rows: {paper, new}
UNWIND $rows AS row
MATCH (paper:Paper {id: row.paper}), (venue:Venue {id: row.new})
FOREACH (old IN [(paper)-[old:PUBLISHED_IN]->() | old] | DELETE old)
CREATE (paper)-[:PUBLISHED_IN]->(venue)
SET paper.stale = true
