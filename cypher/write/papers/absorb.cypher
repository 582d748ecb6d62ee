// Hand papers over to those that they turn out to be. $rows: [id, the heir's id]
UNWIND $rows AS row
MATCH (old:Paper {id: row[0]})
MERGE (heir:Paper {id: row[1]})
ON CREATE SET heir += old {.*, id: row[1]}
FOREACH (each IN [(old)-[:AUTHORED|CITES]-(each) | each] | SET each.stale = true)
FOREACH (citing IN [(citing)-[:CITES]->(old) WHERE citing <> heir | citing] | MERGE (citing)-[:CITES]->(heir))
WITH old, heir
CALL (old, heir) {
  MATCH (lab)-[made:PRODUCED]->(old)
  MERGE (lab)-[kept:PRODUCED]->(heir) ON CREATE SET kept = properties(made)
}
CALL (old, heir) {
  MATCH (record:Record {paper: old.id}) SET record.paper = heir.id
}
DETACH DELETE old
