// The institutions at which a reviewer of the trial $conference and an author of its manuscript have both been,
// with the years of each. A part counts as its whole, and what the two state counts as of $year.
CALL () {
  MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-(side)-[link:IS|WROTE|MAY_HAVE_WRITTEN]-(person)
  MATCH (person)-[stay:AFFILIATED_WITH]->(place)
  RETURN side, link.name AS name, coalesce(link.certain, true) AS certain, place,
         stay.first_year AS first, stay.last_year AS last
  UNION
  MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-(side)
  UNWIND CASE WHEN side:Reviewer THEN [[null, side.institutions]]
              ELSE [()-[wrote:WROTE]->(side) | [wrote.name, wrote.institutions]] END AS stated
  UNWIND stated[1] AS id
  MATCH (place:Institution {id: id})
  RETURN side, stated[0] AS name, true AS certain, place, $year AS first, $year AS last
}
MATCH (place)-[up:PART_OF WHERE up.autonomous IS NULL]->{0,5}(whole:Institution)
WHERE NOT EXISTS { (whole)-[above:PART_OF WHERE above.autonomous IS NULL]->() }
WITH whole, side, name, max(certain) AS certain, min(first) AS first, max(last) AS last
WITH whole, collect({side: side, name: name, certain: certain, years: [first, last]}) AS stays
UNWIND [stay IN stays WHERE stay.side:Submission] AS theirs
UNWIND [stay IN stays WHERE stay.side:Reviewer] AS ours
RETURN ours.side.id AS reviewer, theirs.name AS author, ours.certain AND theirs.certain AS certain,
       whole.name AS institution, ours.years AS ours, theirs.years AS theirs
ORDER BY certain DESC, coalesce(ours[1], 0) DESC, institution, author
