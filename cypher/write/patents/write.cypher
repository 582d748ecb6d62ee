// One patent for each family. $rows: {id, properties, labs, absorbed}
// `absorbed` are stored patents that turn out to be of this family.
UNWIND $rows AS row
MERGE (patent:Output {id: row.id})
ON CREATE SET patent:Patent, patent.kind = 'patent', patent.from_export = true
SET patent += row.properties
WITH row, patent
CALL (row, patent) {
  UNWIND row.absorbed AS id
  MATCH (other:Output {id: id})
  SET patent.abstract = coalesce(patent.abstract, other.abstract)
  FOREACH (lab IN [(lab)-[made:PRODUCED WHERE made.basis IS NULL]->(other) | lab] |
    MERGE (lab)-[made:PRODUCED]->(patent) SET made.basis = null)
  DETACH DELETE other
}
CALL (row, patent) {
  UNWIND row.labs AS id
  MATCH (lab:Lab {id: id})
  MERGE (lab)-[made:PRODUCED]->(patent)
  SET made.basis = null
}
