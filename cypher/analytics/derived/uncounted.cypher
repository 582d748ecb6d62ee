// Label retracted papers and notices as Uncounted, and no others. What they cite gains or loses a citation.
MATCH (paper:Paper)
WITH paper, coalesce(paper.retracted = true OR paper.type IN ['erratum', 'retraction'], false) AS uncounted
WHERE uncounted <> (paper:Uncounted)
FOREACH (each IN [paper] + [(paper)-[:CITES]->(cited) | cited] | SET each.stale = true)
FOREACH (_ IN CASE WHEN uncounted THEN [1] END | SET paper:Uncounted)
FOREACH (_ IN CASE WHEN NOT uncounted THEN [1] END | REMOVE paper:Uncounted)
