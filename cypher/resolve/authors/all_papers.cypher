// Every paper with an author.
MATCH (paper:Paper) WHERE EXISTS { (paper)<-[:AUTHORED]-() }
RETURN paper.id AS id ORDER BY id
