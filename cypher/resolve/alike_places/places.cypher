// The institutions that the people of $conference state, those on their papers from the year $since on, and the
// wholes of all these. A department is left to its whole.
CALL () {
  MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-(side)
  UNWIND [side.institutions] + [()-[wrote:WROTE]->(side) | wrote.institutions] AS ids
  RETURN ids
  UNION
  MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-()-[:IS|MAY_BE|WROTE|MAY_HAVE_WRITTEN]-(person)
  WITH DISTINCT person
  MATCH (person)-[byline:AUTHORED]->(paper WHERE coalesce(paper.year, $since) >= $since)
  RETURN byline.institutions AS ids
}
UNWIND ids AS id
WITH DISTINCT id
MATCH (:Institution {id: id})-[:PART_OF*0..5]->(place:Institution WHERE place.key IS NOT NULL)
WITH DISTINCT place, place.ror IS NOT NULL OR place.listings IS NOT NULL AS known
WHERE known OR NOT EXISTS { (place)-[up:PART_OF WHERE up.autonomous IS NULL]->() }
RETURN place.key AS key, [place.name] + coalesce(place.keys, []) AS names, place.country AS country, known
