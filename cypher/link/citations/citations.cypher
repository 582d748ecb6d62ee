// $rows: {citing, cited}, both ids of papers
UNWIND $rows AS row
MATCH (citing:Paper {id: row.citing})
MATCH (cited:Paper {id: row.cited})
MERGE (citing)-[:CITES]->(cited)
WITH cited WHERE cited.stale IS NULL
SET cited.stale_ties = true
