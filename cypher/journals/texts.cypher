// The papers with the given $ids.
UNWIND $ids AS id
MATCH (paper:Paper {id: id})
RETURN paper.title AS title, paper.abstract AS abstract, paper.keywords AS keywords
