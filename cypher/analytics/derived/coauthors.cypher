// Derive COAUTHORED for the authors with the ids in $rows, once per pair, from the lower id to the higher.
// It follows untie.cypher for every marked author. Of two marked ones, the lower makes the tie.
// A byline of more than $longest_byline authors is no evidence that any two of them know each other.
UNWIND $rows AS id
MATCH (author:Author {id: id})
CALL (author) {
  MATCH (author)-[:AUTHORED]->(paper:Paper&!Uncounted) WHERE COUNT { (paper)<-[:AUTHORED]-() } <= $longest_byline
  RETURN DISTINCT paper
}
MATCH (paper)<-[:AUTHORED]-(other) WHERE author.id < other.id OR other.stale IS NULL
WITH author, other, count(DISTINCT paper) AS papers, min(paper.year) AS first_year, max(paper.year) AS last_year
WITH *, CASE WHEN author.id < other.id THEN [author, other] ELSE [other, author] END AS pair
WITH pair[0] AS lower, pair[1] AS higher, other, papers, first_year, last_year
CREATE (lower)-[:COAUTHORED {papers: papers, first_year: first_year, last_year: last_year}]->(higher)
WITH DISTINCT other WHERE other.stale IS NULL
SET other.stale_ties = true
