// Reviewers of $conference and submissions of which one declared the other's person or institution as a
// collaborator.
CALL () {
  MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-(side)
  UNWIND side.collaborator_keys AS key
  RETURN key, side AS declarer, null AS declared
  UNION
  MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-(side)
  UNWIND CASE WHEN side:Reviewer THEN [side] ELSE [()-[wrote:WROTE]->(side) | wrote] END AS person
  UNWIND [key IN person.name_keys + person.initialled_key | [key, person.name]] + COLLECT {
    UNWIND person.institutions AS id
    MATCH (:Institution {id: id})-[:PART_OF*0..5]->(place)
    UNWIND [place.key] + coalesce(place.other_keys, []) AS key RETURN [key, place.name]
  } AS known
  RETURN known[0] AS key, null AS declarer, {side: side, name: known[1]} AS declared
  UNION
  MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-(side WHERE side.stay_keys IS NOT NULL)
  UNWIND [at IN range(0, size(side.stay_keys) - 1) WHERE side.stay_years[at] = 0] AS at
  RETURN side.stay_keys[at] AS key, null AS declarer, {side: side, name: side.stay_names[at]} AS declared
}
WITH key, collect(declarer) AS declarers, collect(declared) AS known WHERE key IS NOT NULL
UNWIND declarers AS declarer
UNWIND known AS declared
WITH declared.name AS name, declarer:Reviewer AS by_reviewer,
     CASE WHEN declarer:Reviewer THEN [declarer, declared.side] ELSE [declared.side, declarer] END AS pair
WITH name, by_reviewer, pair[0] AS reviewer, pair[1] AS submission WHERE reviewer:Reviewer AND submission:Submission
WITH reviewer, submission, min([by_reviewer, name]) AS best
RETURN submission.id AS paper, reviewer.id AS reviewer,
       [CASE WHEN best[0] THEN 'conflicts.reviewer_declared' ELSE 'conflicts.authors_declared' END, {name: best[1]}] AS reason
