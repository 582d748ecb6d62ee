// Each distinct list of affiliations as it was given, with the institutions that it stands for and the bylines,
// reviewers and labs that hold it. On a paper's byline only the whole counts.
// A lab that was inferred before a table described it may have institutions alone, and their names stand in.
CALL () {
  MATCH ()-[byline:AUTHORED|WROTE]->()
  RETURN elementId(byline) AS holder, byline.affiliations AS names, byline.institutions AS institutions,
         type(byline) AS on
  UNION ALL
  MATCH (reviewer:Reviewer)
  RETURN elementId(reviewer) AS holder, reviewer.affiliation AS names, reviewer.institutions AS institutions,
         'Reviewer' AS on
  UNION ALL
  MATCH (lab:Lab) WHERE lab.inferred IS NULL
  RETURN elementId(lab) AS holder,
         coalesce(lab.affiliations, [(lab)-[:PART_OF]->(institution) | institution.name]) AS names,
         [(lab)-[:PART_OF]->(institution) | institution.id] AS institutions, 'Lab' AS on
}
WITH names, coalesce(institutions, []) AS institutions, on, collect(holder) AS holders
RETURN institutions, on, on = 'AUTHORED' AS whole, holders, coalesce(names, []) AS names
