// People who have not written with someone, but share co-authors with them.
// The score is Adamic and Adar's: each shared co-author adds 1 / ln(the number of their own co-authors).
// `citations` counts those between the two, either way. Whoever may be the same person is left out.
//
// $author (author): whose, by id
// $since (year = null): only people who have published in this year or later
// $top (count = 10): how many to give
// Build step: authors
MATCH (author:Author {id: $author})-[:COAUTHORED]-(shared)
WITH author, shared, COUNT { (shared)-[:COAUTHORED]-() } AS coauthors
MATCH (shared)-[:COAUTHORED]-(other)
WHERE other <> author AND ($since IS NULL OR other.last_year >= $since)
WITH author, other, shared, coauthors ORDER BY coauthors, shared.id
WITH author, other, round(sum(1 / log(coauthors)), 3) AS score, collect(shared) AS shared
WHERE NOT (author)-[:COAUTHORED|MAY_DUPLICATE]-(other)
// Neo4j Browser sends a typed 10 as 10.0.
WITH * ORDER BY score DESC, other.id LIMIT toInteger($top)
RETURN other.id AS id, other.name AS name, score, size(shared) AS shared_coauthors,
       COUNT {
         MATCH (author)-[:AUTHORED]->(:Paper&!Uncounted)-[cites:CITES]-(:Paper&!Uncounted)<-[:AUTHORED]-(other)
         RETURN DISTINCT cites
       } AS citations,
       COLLECT {
         MATCH (author)-[:AFFILIATED_WITH]->(place)<-[:AFFILIATED_WITH]-(other) RETURN place.name ORDER BY place.name
       } AS shared_institutions,
       shared[..5] AS through
