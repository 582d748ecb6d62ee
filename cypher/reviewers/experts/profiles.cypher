// The authors with these $ids who have papers that count. `bylines` has the id and the year of each paper that has
// at most $longest_byline authors.
UNWIND $ids AS id
MATCH (author:Author {id: id})-[byline:AUTHORED]->(paper:Paper&!Uncounted)
WITH author, byline, paper ORDER BY coalesce(paper.year, 0) DESC, paper.id
WITH author, count(paper) AS papers, min(paper.year) AS first_year, max(paper.year) AS last_year,
     head(collect(byline.countries[0])) AS country,
     collect(CASE WHEN COUNT { (paper)<-[:AUTHORED]-() } <= $longest_byline THEN [paper.id, paper.year] END) AS bylines
WITH *, head(COLLECT {
  MATCH (author)-[tie:AFFILIATED_WITH]->(institution)
  RETURN institution ORDER BY coalesce(tie.last_year, 0) DESC, tie.papers DESC, institution.id
}) AS institution
RETURN author.id AS id, coalesce(author.name, author.id) AS name, author.orcid AS orcid, author.email AS email,
       institution.name AS institution, coalesce(institution.country, country) AS country,
       papers, first_year, last_year, bylines
