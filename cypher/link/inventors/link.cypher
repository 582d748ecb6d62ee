// Replace what was inferred of patents' makers. $rows: {id, institutions, inventors, labs}
// Inventors and labs are {id, basis}. A PRODUCED without a basis was given by a table, and stands.
UNWIND $rows AS row
MATCH (patent:Output {id: row.id})
FOREACH (old IN [()-[old:INVENTED|APPLIED_FOR]->(patent) | old]
              + [()-[old:PRODUCED WHERE old.basis IS NOT NULL]->(patent) | old] | DELETE old)
WITH row, patent
CALL (row, patent) {
  UNWIND row.institutions AS id
  MATCH (institution:Institution {id: id})
  CREATE (institution)-[:APPLIED_FOR]->(patent)
}
CALL (row, patent) {
  UNWIND row.inventors AS link
  MATCH (author:Author {id: link.id})
  CREATE (author)-[:INVENTED {basis: link.basis}]->(patent)
}
CALL (row, patent) {
  UNWIND row.labs AS link
  MATCH (lab:Lab {id: link.id})
  MERGE (lab)-[made:PRODUCED]->(patent)
  ON CREATE SET made.basis = link.basis
}
