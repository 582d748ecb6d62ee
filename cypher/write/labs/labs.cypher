// $rows: {id, properties, institution, institutions, members}, with the institution as given and the ids that it
// stands for. An institution or members that are given replace the stored. With $replacing, nothing that was
// said of the lab before stays, nor which loads said it.
UNWIND $rows AS row
MERGE (lab:Lab {id: row.id})
FOREACH (_ IN CASE WHEN $replacing THEN [1] END |
  SET lab.region = null, lab.description = null, lab.affiliations = null, lab.loads = null)
SET lab += row.properties, lab.placeholder = null, lab.inferred = null, lab.provisional = null,
    lab.affiliations = CASE WHEN row.institution IS NULL THEN lab.affiliations ELSE [row.institution] END
FOREACH (old IN [(lab)-[old:PART_OF]->() WHERE $replacing OR row.institution IS NOT NULL | old]
              + [()-[old:MEMBER_OF]->(lab) WHERE $replacing OR size(row.members) > 0 | old] | DELETE old)
WITH row, lab
CALL (row, lab) {
  UNWIND row.institutions AS id
  MATCH (institution:Institution {id: id})
  MERGE (lab)-[:PART_OF]->(institution)
}
CALL (row, lab) {
  UNWIND row.members AS member
  MATCH (author:Author {id: member.id})
  MERGE (author)-[tie:MEMBER_OF]->(lab)
  ON CREATE SET tie = member.said
}
