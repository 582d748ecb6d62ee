// One round of weighted PageRank with $damping for the authors with the ids in $rows.
UNWIND $rows AS id
MATCH (author:Author {id: id})
OPTIONAL MATCH (author)-[tie:COAUTHORED]-(other:Author)
WITH author, sum(coalesce(other.pagerank, 1.0) * tie.papers / other.collaborations) AS received
WITH author, 1 - $damping + $damping * received AS rank, coalesce(author.pagerank, 0) AS before
SET author.pagerank = rank
RETURN max(abs(rank - before)) AS change
