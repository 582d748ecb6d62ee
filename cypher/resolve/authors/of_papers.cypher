// The authors of the papers with these $ids.
UNWIND $ids AS id
MATCH (:Paper {id: id})<-[:AUTHORED]-(author)
RETURN DISTINCT author.id AS id
