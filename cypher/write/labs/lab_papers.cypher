// Outputs that are papers. $rows: {id, lab, authors, properties}. What a papers table said of one stands.
UNWIND $rows AS row
MATCH (lab:Lab {id: row.lab})
MERGE (paper:Paper {id: row.id})
SET paper += CASE WHEN paper.digest IS NULL THEN row.properties ELSE {} END
MERGE (lab)-[made:PRODUCED]->(paper)
SET made.authors = coalesce(row.authors, made.authors)
