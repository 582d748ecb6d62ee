// What OpenAlex is asked of each reviewer at $conference who has not withdrawn. Their `places` are [ROR id, name] of
// their institutions, without departments. `given` are the ids that the chair gave or settled, with those authors' others.
MATCH (reviewer:Reviewer)-[:SERVES_ON]->(:Conference {name: $conference}) WHERE reviewer.withdrawn IS NULL
RETURN reviewer.id AS id, reviewer.name AS name, reviewer.orcid AS orcid, reviewer.openalex AS openalex,
       coalesce(reviewer.affiliation, []) AS affiliation, reviewer.settled_authors AS settled,
       coalesce(reviewer.settled_authors, [id IN [reviewer.author_id] WHERE id IS NOT NULL]) AS given,
       COLLECT {
         MATCH (reviewer)-[link:IS WHERE link.basis IN ['settled', 'id']]->(author WHERE (author)-[:AUTHORED]->())
         UNWIND coalesce(author.other_ids, []) + author.id AS id
         RETURN id
       } AS other_ids,
       COLLECT {
         UNWIND reviewer.institutions AS id
         MATCH (:Institution {id: id})-[up:PART_OF WHERE up.autonomous IS NULL]->{0,5}(place)
         WHERE place.ror IS NOT NULL OR NOT (place)-[:PART_OF]->()
         RETURN DISTINCT [place.ror, place.name]
       } AS places
ORDER BY toIntegerOrNull(id), id
