// Reviewers of $conference who share an institution with an author of a submission, or with
// $parent_institutions one above it. Bylines count from the year $institution_since on. Those at this
// conference, and a reviewer's stated affiliation, count as of its $year.
// An entry of `other_affiliations` is `stated`. It has no node, so it is also compared with the `alias`es of the
// other side's institutions, which are their other names, their domains, and their ids after "=".
// The match is `loose`, and so not certain, where the two share only the key of a name, or one names only the
// system that the other's campus is in, or $alike has the author's key for the reviewer's.
CALL () {
  CALL () {
    CALL () {
      MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(side:Reviewer)-[link:IS|MAY_BE]->(person)
      RETURN side, person, side.name AS name, link.certain AS certain, link.known_at AS known_at
      UNION
      MATCH (:Conference {name: $conference})<-[:SUBMITTED_TO]-(side)<-[link:WROTE|MAY_HAVE_WRITTEN]-(person)
      RETURN side, person, link.name AS name, coalesce(link.certain, true) AS certain,
             coalesce(link.known_at, COLLECT {
               UNWIND link.institutions AS id
               MATCH (:Institution {id: id})-[up:PART_OF WHERE up.autonomous IS NULL]->{0,5}(place)
               RETURN place.key
             }) AS known_at
    }
    MATCH (person)-[byline:AUTHORED|WROTE|IS]-(work)
    WHERE (work:Paper AND coalesce(work.year, $institution_since) >= $institution_since)
       OR work.conference = $conference
    WITH *, certain AND coalesce(byline.certain, true) AS sure, coalesce(byline.institutions, work.institutions) AS ids
    // What a mere namesake states at this conference says nothing of someone who is known to be elsewhere.
    WHERE sure OR work:Paper OR size(known_at) = 0 OR EXISTS {
      UNWIND ids AS id
      MATCH (:Institution {id: id})-[up:PART_OF WHERE up.autonomous IS NULL]->{0,5}(place WHERE place.key IN known_at)
    }
    UNWIND ids AS id
    RETURN side, name, sure AS certain, id, CASE WHEN work:Paper THEN work.year ELSE $year END AS year
    UNION
    MATCH (:Conference {name: $conference})<-[:SERVES_ON]-(side:Reviewer)
    UNWIND side.institutions AS id
    RETURN side, side.name AS name, true AS certain, id, $year AS year
    UNION
    MATCH (:Conference {name: $conference})<-[:SUBMITTED_TO]-(side)<-[wrote:WROTE]-()
    UNWIND wrote.institutions AS id
    RETURN side, wrote.name AS name, true AS certain, id, $year AS year
  }
  WITH side, name, certain, id, max(year) AS year
  MATCH (place:Institution {id: id})-[ups:PART_OF*0..5]->(shared:Institution)
  WHERE shared.key IS NOT NULL AND ($parent_institutions OR shared = place)
  UNWIND [shared.key] + coalesce(shared.other_keys, [])
         + [id IN [shared.id] + coalesce(shared.other_ids, []) + coalesce(shared.keys, []) | '=' + replace(id, ' ', '-')] AS key
  RETURN key, shared AS node, shared.name AS shared, side, name, certain, year, place.name AS place,
         CASE WHEN key = shared.key THEN 'node' ELSE 'alias' END AS how,
         any(up IN ups WHERE up.autonomous IS NOT NULL) AS autonomous
  UNION ALL
  MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-(side WHERE side.stay_keys IS NOT NULL)
  UNWIND range(0, size(side.stay_keys) - 1) AS at
  WITH side, at, coalesce(nullIf(side.stay_years[at], 0), $year) AS year WHERE year >= $institution_since
  RETURN side.stay_keys[at] AS key, null AS node, side.stay_names[at] AS shared, side, '' AS name, true AS certain,
         year, side.stay_names[at] AS place, 'stated' AS how, false AS autonomous
  UNION ALL
  // Nor have the institutions on an archive's bylines, which linking has looked up.
  MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-(side)
  MATCH (side)-[link:IS|MAY_BE|MAY_HAVE_WRITTEN]-(person WHERE person.stay_keys IS NOT NULL)
  UNWIND range(0, size(person.stay_keys) - 1) AS at
  WITH side, link, person, at, nullIf(person.stay_years[at], 0) AS year
  WHERE coalesce(year, $institution_since) >= $institution_since
    AND ($parent_institutions OR person.stay_names[at] = person.stay_places[at])
  RETURN person.stay_keys[at] AS key, null AS node, person.stay_names[at] AS shared, side,
         coalesce(link.name, side.name) AS name, link.certain AS certain, year, person.stay_places[at] AS place,
         'stated' AS how, person.stay_autonomous[at] AS autonomous
  UNION ALL
  MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-(side)
  UNWIND [side.domain_keys, side.email_domains] + [()-[wrote:WROTE]->(side) | wrote.email_domains] AS domains
  UNWIND domains AS key
  RETURN key, null AS node, null AS shared, side, '' AS name, true AS certain, $year AS year, null AS place,
         'alias' AS how, false AS autonomous
}
UNWIND [[key, how, shared]] + CASE WHEN side:Reviewer AND how <> 'alias'
                                   THEN [other IN coalesce($alike[key], []) | [other, 'alike', null]] ELSE [] END AS known
WITH known[0] AS key, known[1] AS how, known[2] AS shared, node, side, name, certain, year, place, autonomous
WITH key, key STARTS WITH '=' OR key CONTAINS '.' AS exact, min(shared) AS shared, max(how = 'stated') AS is_stated,
     collect({side: side, name: name, certain: certain, year: year, place: place, node: node, how: how,
              autonomous: autonomous}) AS stays
WITH exact, shared,
     [stay IN stays WHERE is_stated OR stay.how <> 'alias' | stay {.*, place: coalesce(stay.place, shared)}] AS stays
WITH exact, shared, [stay IN stays WHERE stay.side:Reviewer] AS reviewers,
     [stay IN stays WHERE stay.side:Submission] AS authors
UNWIND reviewers AS ours
UNWIND authors AS theirs
WITH shared, ours, theirs, exact OR coalesce(ours.node = theirs.node, false) AS exact
// Two organisations of ROR are two, however like their names. So are two campuses of one system.
WHERE NOT (ours.autonomous AND theirs.autonomous) AND ('stated' IN [ours.how, theirs.how]
   OR (ours.how = 'alike' AND theirs.how = 'node' AND NOT (ours.autonomous OR theirs.autonomous))
   OR (ours.how = 'node' AND theirs.how = 'node' AND (exact OR ours.node.ror IS NULL OR theirs.node.ror IS NULL)))
WITH shared, ours, theirs, exact AND NOT (ours.autonomous OR theirs.autonomous) AS exact
WITH ours.side AS reviewer, theirs.side AS submission,
     max([ours.certain AND theirs.certain AND exact, ours.place = theirs.place, coalesce(ours.year, 0),
          coalesce(theirs.year, 0), CASE WHEN ours.node = theirs.node THEN ours.node.name ELSE shared END,
          theirs.name, ours.place, theirs.place, exact]) AS best
WITH reviewer, submission, best[0] AS certain, best[2..4] AS years, nullIf(best[5], '') AS author, best[6..8] AS places,
     CASE WHEN best[1] THEN best[6] ELSE best[4] END AS institution, NOT best[8] AS loose
WITH *, [side IN [0, 1] | CASE
  WHEN places[side] = institution AND years[side] = 0 THEN ['conflicts.stay_undated', {}]
  WHEN places[side] = institution THEN ['conflicts.stay', {year: years[side]}]
  WHEN years[side] = 0 THEN ['conflicts.stay_at_undated', {place: places[side]}]
  ELSE ['conflicts.stay_at', {place: places[side], year: years[side]}]
END] AS stays
RETURN submission.id AS paper, reviewer.id AS reviewer, certain, loose, author, institution,
       [year IN years WHERE year > 0] AS years,
       CASE WHEN author IS NULL
            THEN ['conflicts.institution_of_an_author', {institution: institution, ours: stays[0], theirs: stays[1]}]
            ELSE ['conflicts.institution', {institution: institution, author: author, ours: stays[0], theirs: stays[1]}]
       END AS reason
