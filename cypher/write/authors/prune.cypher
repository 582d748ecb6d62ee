// Remove those of the authors with the ids in $rows whom no paper, submission or lab's table names.
UNWIND $rows AS id
MATCH (author:Author {id: id})
WHERE NOT EXISTS { (author)-[:AUTHORED|WROTE|MEMBER_OF]->(other WHERE other.inferred IS NULL) }
FOREACH (neighbour IN [(author)-[:COAUTHORED]-(neighbour) | neighbour] | SET neighbour.stale = true)
DETACH DELETE author
