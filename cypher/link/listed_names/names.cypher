// The names without an id on the submissions to $conference and on the lists of members of the $labs.
// Each has the author whom it is tied to, and the ids that the user merged into that author.
WITH COLLECT { MATCH (decision:Decision {action: 'merge'}) UNWIND decision.ids AS id RETURN id } AS merged
CALL () {
  MATCH (:Conference {name: $conference})<-[:SUBMITTED_TO]-(team)<-[tie:WROTE {by_name: true}]-(author)
  RETURN team, tie, author, tie.emails AS emails, tie.institutions AS institutions
  UNION ALL
  MATCH (team:Lab WHERE team.id IN $labs)<-[tie:MEMBER_OF WHERE tie.name IS NOT NULL]-(author)
  RETURN team, tie, author, [email IN [tie.email] WHERE email IS NOT NULL] AS emails,
         [(team)-[:PART_OF]->(whole) | whole.id] AS institutions
}
WITH *, COLLECT {
  UNWIND institutions AS id
  MATCH (:Institution {id: id})-[up:PART_OF WHERE up.autonomous IS NULL]->{0,5}(place WHERE place.key IS NOT NULL)
  RETURN DISTINCT place
} AS places
ORDER BY team.id, tie.name, tie.position
RETURN elementId(tie) AS tie, team.id AS team, tie.certain AS certain, coalesce(tie.apart, false) AS apart,
       [id IN coalesce(author.former_ids, []) WHERE id IN merged] AS merged,
       COLLECT { MATCH (team)<-[other:WROTE|MEMBER_OF]-(fellow) WHERE other.name IS NULL OR NOT other.by_name
                 RETURN fellow.id } AS fellows,
       tie {
         .name, .orcid, emails: emails, author_ids: [author.id], places: [place IN places | place.key],
         wholes: COLLECT {
           UNWIND institutions AS id MATCH (:Institution {id: id})-[:PART_OF*1..5]->(whole) RETURN DISTINCT whole.key
         },
         recognised: any(place IN places WHERE place.ror IS NOT NULL OR place.listings IS NOT NULL)
       } AS participant
