// What $conference knows of who each reviewer is, in the order of their ids, numbers by size.
MATCH (reviewer:Reviewer)-[:SERVES_ON]->(:Conference {name: $conference})
WITH reviewer, COLLECT {
  UNWIND reviewer.institutions AS id
  MATCH (:Institution {id: id})-[up:PART_OF WHERE up.autonomous IS NULL]->{0,5}(place WHERE place.key IS NOT NULL)
  RETURN DISTINCT place
} AS places
RETURN reviewer.id AS id, reviewer.email AS email, reviewer.name AS name, reviewer.orcid AS orcid,
       coalesce(reviewer.affiliation, []) AS affiliation, reviewer.openalex AS openalex,
       reviewer.settled_authors IS NOT NULL AS settled, reviewer.settled_same_as AS settled_same_as,
       reviewer {
         .name, .orcid,
         author_ids: coalesce(reviewer.settled_authors, [id IN [reviewer.author_id] WHERE id IS NOT NULL]),
         emails: coalesce(reviewer.emails, []),
         places: [place IN places | place.key],
         wholes: COLLECT {
           UNWIND reviewer.institutions AS id MATCH (:Institution {id: id})-[:PART_OF*1..5]->(whole) RETURN DISTINCT whole.key
         },
         recognised: any(place IN places WHERE place.ror IS NOT NULL OR place.listings IS NOT NULL)
       } AS participant
ORDER BY toIntegerOrNull(id), id
