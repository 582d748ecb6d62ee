// Reviewers of $conference and submissions of which one declared the other's person or institution as a
// collaborator. It is certain for an institution's id after "=", and for a name with its bearer's institution
// after "@". It is not for a key that $alike gives, nor for a name with one of two surnames, which follows "<".
CALL () {
  MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-(side)
  UNWIND side.collaborator_keys AS stated
  UNWIND [stated] + coalesce($alike[stated], []) AS key
  RETURN key, side AS declarer, null AS declared
  UNION
  MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-(side)
  UNWIND CASE WHEN side:Reviewer THEN [side] ELSE [()-[wrote:WROTE]->(side) | wrote] END AS person
  UNWIND [key IN person.name_keys + person.initialled_key + coalesce(person.shorter_keys, [])
                 + [key IN person.name_keys | '<' + key] | {key: key, name: person.name}] + COLLECT {
    UNWIND person.institutions AS id
    MATCH (:Institution {id: id})-[:PART_OF*0..5]->(place)
    UNWIND [place.key] + coalesce(place.other_keys, [])
           + [id IN [place.id] + coalesce(place.other_ids, []) + coalesce(place.keys, []) | '=' + replace(id, ' ', '-')] AS key
    UNWIND [{key: key, name: place.name, place: true}] + [name IN person.name_keys | {key: name + '@' + key, name: person.name}] AS known
    RETURN known
  } AS known
  RETURN known.key AS key, null AS declarer, {side: side, name: known.name, place: known.place IS NOT NULL} AS declared
  UNION
  MATCH (:Conference {name: $conference})<-[:SERVES_ON|SUBMITTED_TO]-(side WHERE side.stay_keys IS NOT NULL)
  UNWIND [at IN range(0, size(side.stay_keys) - 1) WHERE side.stay_years[at] = 0] AS at
  RETURN side.stay_keys[at] AS key, null AS declarer, {side: side, name: side.stay_names[at], place: true} AS declared
}
WITH key, collect(declarer) AS declarers, collect(declared) AS known WHERE key IS NOT NULL
UNWIND declarers AS declarer
UNWIND known AS declared
WITH declared, declarer:Reviewer AS by_reviewer, key STARTS WITH '=' OR key CONTAINS '@' AS certain,
     CASE WHEN declarer:Reviewer THEN [declarer, declared.side] ELSE [declared.side, declarer] END AS pair
WITH *, pair[0] AS reviewer, pair[1] AS submission WHERE reviewer:Reviewer AND submission:Submission
WITH reviewer, submission, min([NOT certain, by_reviewer, declared.name, declared.place]) AS best
RETURN submission.id AS paper, reviewer.id AS reviewer, NOT best[0] AS certain, best[3] AS loose,
       [CASE WHEN best[1] THEN 'conflicts.reviewer_declared' ELSE 'conflicts.authors_declared' END, {name: best[2]}] AS reason
