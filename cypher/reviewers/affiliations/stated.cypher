// The affiliations of the reviewers and authors at $conference, with the institutions that they stand for.
// `known` are those that ROR or a table lists, or lists a whole of. `wholes` are its id and those above it.
CALL () {
  MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(side:Reviewer)
  RETURN side, side AS person, side.affiliation AS affiliations
  UNION ALL
  MATCH (:Conference {name: $conference})<-[:SUBMITTED_TO]-(side)<-[wrote:WROTE]-()
  RETURN side, wrote AS person, wrote.affiliations AS affiliations
}
WITH * WHERE size(affiliations) > 0 AND side.withdrawn IS NULL
ORDER BY side:Submission, toIntegerOrNull(side.id), side.id, person.position
RETURN CASE WHEN side:Reviewer THEN side.id END AS reviewer, CASE WHEN side:Submission THEN side.id END AS paper,
       person.name AS name, affiliations,
       COLLECT {
         UNWIND person.institutions AS id
         MATCH (place:Institution {id: id})-[:PART_OF*0..5]->(whole)
         WITH place, collect(whole.id) AS wholes,
              max(whole.ror IS NOT NULL OR whole.listings IS NOT NULL OR EXISTS { (whole)<-[:PART_OF]-(:Lab) }) AS known
         RETURN {name: place.name, wholes: wholes, known: known}
       } AS institutions
