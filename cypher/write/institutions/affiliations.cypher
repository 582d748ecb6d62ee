// Each distinct list of affiliations as it was given, with the institutions that it stands for and the bylines,
// reviewers and labs that hold it. Unless $ids is null, it takes only the lists
// that stand for one of those institutions.
// A lab that was inferred before a table described it may have institutions alone, and their names stand in.
CALL () {
  MATCH ()-[byline:AUTHORED|WROTE]->()
  RETURN elementId(byline) AS element, byline.affiliations AS names, byline.institutions AS institutions,
         type(byline) AS on, byline.countries AS countries
  UNION ALL
  MATCH (reviewer:Reviewer)
  RETURN elementId(reviewer) AS element, reviewer.affiliation AS names, reviewer.institutions AS institutions,
         'Reviewer' AS on, null AS countries
  UNION ALL
  MATCH (lab:Lab) WHERE lab.inferred IS NULL
  RETURN elementId(lab) AS element,
         coalesce(lab.affiliations, [(lab)-[:PART_OF]->(institution) | institution.name]) AS names,
         [(lab)-[:PART_OF]->(institution) | institution.id] AS institutions, 'Lab' AS on, null AS countries
}
WITH * WHERE $ids IS NULL OR any(id IN institutions WHERE id IN $ids)
WITH names, coalesce(institutions, []) AS institutions, on, countries, collect(element) AS elements
RETURN institutions, on, elements, coalesce(names, []) AS names,
       coalesce(countries, []) AS countries
