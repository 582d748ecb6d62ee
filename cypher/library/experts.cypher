// The people who have written most on a topic, in English or Chinese, with their closest papers.
// A paper must hold every word of the topic. It adds 1 to the score if its title and keywords do, and 0.5 if
// that takes its abstract. An English word counts at the start of a word, without its plural s, and a Chinese
// one anywhere. A byline of over 100 authors says little of any one, and is left out. Citations are those in the graph.
//
// $topic (text): words, with spaces between them in Chinese too
// $since (year = null): only papers of this year or later
// $top (count = 10): how many to give
// Build step: authors
WITH [word IN split(toLower($topic), [' ', '\t', '\n', '\u3000', ',', ';', '-', '，', '；', '、']) WHERE word <> '' |
      CASE WHEN word =~ '[a-z]{2,}[a-rt-z]s' THEN left(word, size(word) - 1) ELSE word END] AS words
WHERE size(words) > 0
MATCH (paper:Paper&!Uncounted) WHERE $since IS NULL OR paper.year >= $since
WITH words, paper, toLower(reduce(text = paper.title, each IN coalesce(paper.keywords, []) | text + ' ' + each)) AS front
WITH words, paper, front, front + ' ' + toLower(coalesce(paper.abstract, '')) AS whole
WHERE all(word IN words WHERE whole CONTAINS word) AND paper.author_count <= 100
// By splitting, so that the topic is never read as a pattern: "rice" is in "price", but follows a letter there.
WITH paper, size([text IN [front, whole] WHERE all(word IN words WHERE any(
  before IN split(text, word)[..-1] WHERE NOT right(before, 1) + left(word, 1) =~ '[a-z]{2}'
))]) / 2.0 AS weight
WHERE weight > 0
MATCH (author:Author)-[:AUTHORED]->(paper)
WITH author, paper, weight ORDER BY weight DESC, paper.citations DESC, paper.id
WITH author, sum(weight) AS score, collect(paper) AS papers, sum(paper.citations) AS citations,
     max(paper.year) AS last_year
// Neo4j Browser sends a typed 10 as 10.0.
ORDER BY score DESC, citations DESC, author.id LIMIT toInteger($top)
RETURN author.id AS id, author.name AS name,
       head(COLLECT {
         MATCH (author)-[stay:AFFILIATED_WITH]->(place)
         RETURN place.name ORDER BY coalesce(stay.last_year, 0) DESC, stay.papers DESC, place.id
       }) AS institution,
       score, size(papers) AS papers, citations, last_year, papers[..3] AS evidence
