// The record of each author with an id in $rows, whose marks go with it.
UNWIND $rows AS id
MATCH (author:Author {id: id})
CALL (author) {
  MATCH (author)-[:AUTHORED]->(paper:Paper&!Uncounted)
  WITH paper ORDER BY paper.citations DESC
  RETURN collect(paper.citations) AS cited, sum(paper.citations) AS citations,
         min(paper.year) AS first_year, max(paper.year) AS last_year
}
CALL (author) {
  MATCH (author)-[tie:COAUTHORED]-()
  RETURN count(tie) AS coauthors, sum(tie.papers) AS collaborations
}
SET author.papers = size(cited), author.citations = citations,
    author.h_index = size([place IN range(1, size(cited)) WHERE cited[place - 1] >= place]),
    author.first_year = first_year, author.last_year = last_year,
    author.coauthors = coauthors, author.collaborations = collaborations,
    author.stale = null, author.stale_ties = null
