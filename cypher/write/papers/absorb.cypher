// Hand papers over to those that they turn out to be. $rows: [id, the survivor's id]
UNWIND $rows AS row
MATCH (old:Paper {id: row[0]})
MERGE (survivor:Paper {id: row[1]})
ON CREATE SET survivor += old {.*, id: row[1]}
FOREACH (neighbour IN [(old)-[:AUTHORED|CITES]-(neighbour) | neighbour] | SET neighbour.stale = true)
FOREACH (citing IN [(citing)-[:CITES]->(old) WHERE citing <> survivor | citing] | MERGE (citing)-[:CITES]->(survivor))
WITH old, survivor
CALL (old, survivor) {
  MATCH (lab)-[made:PRODUCED]->(old)
  MERGE (lab)-[kept:PRODUCED]->(survivor) ON CREATE SET kept = properties(made)
}
CALL (old, survivor) {
  MATCH (record:Record {paper: old.id}) SET record.paper = survivor.id
}
DETACH DELETE old
