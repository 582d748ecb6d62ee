// The papers with these $ids, each with its title and its authors in the order of the byline.
UNWIND $ids AS id
MATCH (paper:Paper {id: id})
RETURN paper.title AS title,
       COLLECT {
         MATCH (author:Author)-[byline:AUTHORED]->(paper)
         RETURN {id: author.id, name: coalesce(author.name, author.id)} ORDER BY byline.position
       } AS authors
