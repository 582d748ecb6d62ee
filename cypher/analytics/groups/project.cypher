// Project the ties in $rows into GDS as $name. $rows: [author, author, weight]
UNWIND $rows AS row
MATCH (first:Author {id: row[0]}), (second:Author {id: row[1]})
RETURN gds.graph.project(
  $name, first, second, {relationshipProperties: {weight: row[2]}},
  {undirectedRelationshipTypes: ['*'], readConcurrency: 1}
).nodeCount AS authors
