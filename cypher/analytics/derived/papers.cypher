// Count the citations and authors of the papers with the ids in $rows. The mark of one that has changed passes
// to its authors in the same transaction, so that a build which is killed loses none. New citations alone
// leave their co-authors and affiliations as they are.
UNWIND $rows AS id
MATCH (paper:Paper {id: id})
WITH paper, COUNT { (paper)<-[:CITES]-(:!Uncounted) } AS citations, COUNT { (paper)<-[:AUTHORED]-() } AS authors
WITH *, coalesce(paper.stale OR paper.author_count IS NULL OR paper.author_count <> authors, false) AS changed
WHERE changed OR paper.stale_ties OR NOT coalesce(paper.citations = citations, false)
SET paper.citations = citations, paper.author_count = authors, paper.stale = null, paper.stale_ties = null
WITH paper, changed
MATCH (author)-[:AUTHORED]->(paper)
FOREACH (_ IN CASE WHEN changed AND author.stale IS NULL THEN [1] END | SET author.stale = true)
FOREACH (_ IN CASE WHEN NOT changed THEN [1] END | SET author.stale_ties = true)
