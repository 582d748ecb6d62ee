// Every paper, for work in batches.
MATCH (paper:Paper) RETURN paper.id AS id
