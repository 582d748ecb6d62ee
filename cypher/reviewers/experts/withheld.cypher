// Up to $count papers from $from_year on, drawn evenly by id. Each comes with those of its `own` authors who
// have an earlier paper, and with the other authors of the earlier papers that it `cited`.
MATCH (paper:Paper&!Uncounted) WHERE paper.year >= $from_year AND (paper)<-[:AUTHORED]-()
WITH paper ORDER BY paper.id
WITH collect(paper) AS papers
WITH papers, CASE WHEN size(papers) < $count THEN size(papers) ELSE $count END AS drawn
UNWIND range(0, drawn - 1) AS at
WITH papers[at * size(papers) / drawn] AS paper
RETURN paper.title AS title, paper.abstract AS abstract, paper.keywords AS keywords,
       COLLECT {
         MATCH (paper)<-[:AUTHORED]-(author)
         WHERE EXISTS { (author)-[:AUTHORED]->(earlier:Paper&!Uncounted WHERE earlier.year < $from_year) }
         RETURN author.id
       } AS own,
       COLLECT {
         MATCH (paper)-[:CITES]->(earlier:Paper&!Uncounted WHERE earlier.year < $from_year)<-[:AUTHORED]-(author)
         WHERE NOT (author)-[:AUTHORED]->(paper)
         RETURN DISTINCT author.id
       } AS cited
