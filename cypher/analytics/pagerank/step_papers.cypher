// One round of PageRank with $damping for the papers with the ids in $rows.
UNWIND $rows AS id
MATCH (paper:Paper {id: id})
CALL (paper) {
  MATCH (paper:!Uncounted)<-[:CITES]-(citing:Paper&!Uncounted)
  RETURN sum(coalesce(citing.pagerank, 0.0) / COUNT { (citing)-[:CITES]->(:!Uncounted) }) AS received
}
WITH paper, 1 - $damping + $damping * received AS rank, coalesce(paper.pagerank, 0) AS before
SET paper.pagerank = rank
RETURN max(abs(rank - before)) AS change
