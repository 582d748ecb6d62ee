// Remove citations that no reference stands for any longer. $rows: {citing, cited}
UNWIND $rows AS row
MATCH (citing:Paper {id: row.citing})-[citation:CITES]->(cited:Paper {id: row.cited})
SET cited.stale_ties = true
DELETE citation
