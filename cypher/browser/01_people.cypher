// People to start from
// The authors with the highest PageRank, reviewers first. Set $person to one's name or id.
MATCH (author:Author)
WITH author, EXISTS { (author)<-[:IS]-(:Reviewer) } AS reviews
RETURN author.name AS name, author.id AS id, reviews, author.papers AS papers, author.pagerank AS pagerank
ORDER BY reviews DESC, coalesce(pagerank, 0) DESC, id LIMIT 25
