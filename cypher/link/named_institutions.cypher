// The institutions that a byline or a reviewer names.
CALL () {
  MATCH ()-[byline:AUTHORED|WROTE]->() RETURN byline.institutions AS ids
  UNION
  MATCH (reviewer:Reviewer) RETURN reviewer.institutions AS ids
}
UNWIND ids AS id
RETURN DISTINCT id
