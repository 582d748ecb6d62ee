// Give the loads of the papers with the ids in $rows to their authors, venues and institutions.
UNWIND $rows AS id
MATCH (paper:Paper {id: id})
CALL (paper) {
  MATCH (paper)-[:AUTHORED|PUBLISHED_IN]-(node) RETURN node
  UNION
  MATCH (paper)<-[byline:AUTHORED]-()
  UNWIND byline.institutions AS key
  WITH DISTINCT key
  MATCH (:Institution {id: key})-[:PART_OF*0..5]->(node) RETURN node
}
UNWIND paper.loads AS load
WITH DISTINCT node, load WHERE NOT load IN coalesce(node.loads, [])
WITH node, collect(load) AS loads
SET node.loads = coalesce(node.loads, []) + loads
