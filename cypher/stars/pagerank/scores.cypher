// PageRank on the projection $name, with $damping and at most $rounds rounds, as pairs of an id and a score.
// A node that nothing points to is left out. Rounding hides the order in which the nodes were stored.
CALL gds.pageRank.stream($name, {dampingFactor: $damping, maxIterations: $rounds, concurrency: 1})
YIELD nodeId, score
WHERE score > 1 - $damping + 1e-9
WITH gds.util.asNode(nodeId) AS node, round(score, 4) AS score
RETURN collect(CASE WHEN node:Author THEN [node.id, score] END) AS authors,
       collect(CASE WHEN node:Paper THEN [node.id, score] END) AS papers
