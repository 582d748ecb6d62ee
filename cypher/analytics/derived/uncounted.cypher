// Label retracted papers and those of these $types as Uncounted, and no others.
// What they cite gains or loses a citation.
MATCH (paper:Paper)
WITH paper, coalesce(paper.retracted = true OR paper.type IN $types, false) AS uncounted
WHERE uncounted <> (paper:Uncounted)
FOREACH (touched IN [paper] + [(paper)-[:CITES]->(cited) | cited] | SET touched.stale = true)
FOREACH (_ IN CASE WHEN uncounted THEN [1] END | SET paper:Uncounted)
FOREACH (_ IN CASE WHEN NOT uncounted THEN [1] END | REMOVE paper:Uncounted)
RETURN count(*) AS changed
