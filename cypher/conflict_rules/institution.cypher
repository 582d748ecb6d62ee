// Reviewers of $conference who share an institution with an author of a submission, or with
// $parent_institutions one above it. Bylines count from the year $institution_since on. Those at this
// conference, and a reviewer's stated affiliation, count as of its $year.
CALL () {
  CALL () {
    MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(side:Reviewer)-[link:IS|MAY_BE]->(person)
    RETURN side, person, side.name AS name, type(link) = 'IS' AS certain
    UNION
    MATCH (:Conference {name: $conference})<-[:SUBMITTED_TO]-(side)<-[link:WROTE|MAY_HAVE_WRITTEN]-(person)
    RETURN side, person, link.name AS name, type(link) = 'WROTE' AS certain
  }
  MATCH (person)-[byline:AUTHORED|WROTE|IS]-(work)
  WHERE (work:Paper AND coalesce(work.year, $institution_since) >= $institution_since)
     OR work.conference = $conference
  UNWIND coalesce(byline.institutions, work.institutions) AS id
  RETURN side, name, certain, id, CASE WHEN work:Paper THEN work.year ELSE $year END AS year
  UNION
  MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(side:Reviewer)
  UNWIND side.institutions AS id
  RETURN side, side.name AS name, true AS certain, id, $year AS year
}
WITH side, name, certain, id, max(year) AS year
MATCH (place:Institution {id: id})-[:PART_OF*0..5]->(shared:Institution)
WHERE shared.key IS NOT NULL AND ($parent_institutions OR shared = place)
WITH shared.key AS key, min(shared.name) AS shared,
     collect({side: side, name: name, certain: certain, year: year, place: place.name}) AS stays
UNWIND [stay IN stays WHERE stay.side:Reviewer] AS ours
UNWIND [stay IN stays WHERE stay.side:Submission] AS theirs
WITH ours.side AS reviewer, theirs.side AS submission,
     max([ours.certain AND theirs.certain, ours.place = theirs.place, coalesce(ours.year, 0),
          coalesce(theirs.year, 0), shared, theirs.name, ours.place, theirs.place]) AS best
WITH reviewer, submission, best[0] AS certain, best[2..4] AS years, best[5] AS author, best[6..8] AS places,
     CASE WHEN best[1] THEN best[6] ELSE best[4] END AS institution
WITH *, [side IN [0, 1] | CASE
  WHEN places[side] = institution AND years[side] = 0 THEN ['conflicts.stay_undated', {}]
  WHEN places[side] = institution THEN ['conflicts.stay', {year: years[side]}]
  WHEN years[side] = 0 THEN ['conflicts.stay_at_undated', {place: places[side]}]
  ELSE ['conflicts.stay_at', {place: places[side], year: years[side]}]
END] AS stays
RETURN submission.id AS paper, reviewer.id AS reviewer, certain, author, institution,
       [year IN years WHERE year > 0] AS years,
       ['conflicts.institution', {institution: institution, author: author, ours: stays[0], theirs: stays[1]}] AS reason
