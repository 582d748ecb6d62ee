// The shortest chains of co-authors between two people, with the latest joint paper at each step.
// The chain whose weakest tie has the most papers goes first. There is no row for people over 10 steps apart.
//
// $author (author): one end, by id
// $other (author): the other end, by id
// $top (count = 3): how many chains to give
// Build step: authors
MATCH (author:Author {id: $author}), (other:Author {id: $other})
MATCH chain = allShortestPaths((author)-[:COAUTHORED*0..10]-(other))
WITH nodes(chain) AS people, [tie IN relationships(chain) | tie.papers] AS ties
WITH people, ties, reduce(least = ties[0], each IN ties | CASE WHEN each < least THEN each ELSE least END) AS weakest
// Neo4j Browser sends a typed 10 as 10.0.
ORDER BY weakest DESC, reduce(total = 0, each IN ties | total + each) DESC, [person IN people | person.id] LIMIT toInteger($top)
RETURN size(ties) AS distance, ties AS joint_papers, reduce(path = people[..1], step IN COLLECT {
  UNWIND range(1, size(ties)) AS at
  WITH at, people[at - 1] AS one, people[at] AS next
  // A longer byline makes no co-authors.
  RETURN COLLECT {
    MATCH (one)-[:AUTHORED]->(paper:Paper&!Uncounted)<-[:AUTHORED]-(next) WHERE paper.author_count <= 100
    RETURN paper ORDER BY coalesce(paper.year, 0) DESC, paper.id LIMIT 1
  } + [next] ORDER BY at
} | path + step) AS path
