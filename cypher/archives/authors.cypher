// The authors in the archive of $conference who have an id, an ORCID, an address or a name's key in the map $keys.
// Their `works` have the id of a public paper where one is the same. `places` are [affiliations, year], the latest first.
MATCH (author:ArchivedAuthor {archive: $conference})
WHERE author.id IS NOT NULL AND any(key IN author.keys WHERE $keys[key])
CALL (author) {
  MATCH (author)-[byline:AUTHORED]->(paper)
  WITH byline, paper, head(COLLECT {
    MATCH (same:Paper {id: paper.id}) RETURN same.id AS id UNION MATCH (same:Paper {doi: paper.doi}) RETURN same.id AS id
  }) AS same
  ORDER BY coalesce(paper.year, 0) DESC, paper.id
  RETURN collect(DISTINCT coalesce(same, paper.id)) AS works, left(head(collect(paper.title)), 80) AS latest,
         collect(DISTINCT byline.name) AS names, collect(DISTINCT byline.orcid) AS orcids,
         collect(DISTINCT byline.email) AS emails, coalesce(max(author.id IN byline.other_ids), false) AS from_database,
         collect(DISTINCT CASE WHEN byline.places IS NOT NULL THEN [byline.places, paper.year] END) AS places
}
RETURN author.id AS id, works, latest, names, orcids, emails, from_database, places
ORDER BY size(works) DESC, id
