// The authors who have one of these $ids as their id or ORCID.
UNWIND $ids AS id
MATCH (author:Author) WHERE author.id = id OR author.orcid = id
RETURN DISTINCT author.id AS id, coalesce(author.name, author.id) AS name, author.orcid AS orcid,
       author.email AS email, coalesce(author.other_ids, []) + coalesce(author.former_ids, []) AS other_ids,
       coalesce(author.other_names, []) AS other_names, EXISTS { (author)-[:AUTHORED]->() } AS published
ORDER BY id
