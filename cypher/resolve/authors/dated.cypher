// The authors who have one of these $ids or this $orcid, and dated papers.
CALL () {
  MATCH (author:Author) WHERE author.id IN $ids RETURN author
  UNION
  MATCH (author:Author {orcid: $orcid}) RETURN author
}
MATCH (author)-[:AUTHORED]->(paper:Paper&!Uncounted) WHERE paper.year IS NOT NULL
RETURN author.id AS id, author.name AS name, author.orcid AS orcid,
       [author.name] + coalesce(author.other_names, []) AS names, min(paper.year) AS first_year
ORDER BY id
