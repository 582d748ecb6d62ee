// Give bylines, reviewers and labs other institutions, and return the authors whose AFFILIATED_WITH must follow.
// $rows: {element, on, names, institutions}: an element id, and its label or type.
UNWIND $rows AS row
CALL (row) {
  MATCH (reviewer:Reviewer) WHERE elementId(reviewer) = row.element AND row.on = 'Reviewer'
  SET reviewer.institutions = row.institutions
}
CALL (row) {
  MATCH (lab:Lab) WHERE elementId(lab) = row.element AND row.on = 'Lab'
  SET lab.affiliations = row.names
  FOREACH (old IN [(lab)-[old:PART_OF]->() | old] | DELETE old)
  WITH row, lab
  UNWIND row.institutions AS id
  MATCH (institution:Institution {id: id})
  CREATE (lab)-[:PART_OF]->(institution)
}
WITH row WHERE row.on IN ['AUTHORED', 'WROTE']
MATCH (author)-[byline]->() WHERE elementId(byline) = row.element
SET byline.institutions = row.institutions, byline.affiliations = row.names, author.stale = true
WITH DISTINCT author WHERE (author)-[:AFFILIATED_WITH]->()
RETURN author.id AS id
