// $rows: [a preprint's id, its published version's]
UNWIND $rows AS row
MATCH (preprint:Paper {id: row[0]}), (published:Paper {id: row[1]})
MERGE (preprint)-[:PREPRINT_OF]->(published)
