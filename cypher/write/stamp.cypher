// Give $load to the nodes of the table $kind, at $conference, that have the ids in $rows, and to those that
// came with them: members, authors, institutions, and labs that only outputs name.
UNWIND $rows AS id
CALL (id) {
  MATCH (node:Institution {id: id}) WHERE $kind = 'institutions' RETURN node
  UNION
  MATCH (node:Lab {id: id}) WHERE $kind = 'labs' RETURN node
  UNION
  MATCH (node:Output {id: id}) WHERE $kind IN ['outputs', 'patents'] RETURN node
  UNION
  MATCH (node:Paper {id: id}) WHERE $kind = 'outputs' AND (node)<-[:PRODUCED]-() RETURN node
  UNION
  MATCH (node:Demand {id: id}) WHERE $kind = 'demands' RETURN node
  UNION
  MATCH (node:Submission {conference: $conference, id: id}) WHERE $kind = 'submissions' RETURN node
  UNION
  MATCH (node:Reviewer {conference: $conference, id: id}) WHERE $kind = 'reviewers' RETURN node
}
UNWIND [node] + [(node)<-[:MEMBER_OF|WROTE]-(author) | author] + [(node)<-[:PRODUCED]-(lab {placeholder: true}) | lab]
  + COLLECT {
    UNWIND [node.institutions, [(node)-[:PART_OF]->(whole) | whole.id]] + [(node)<-[wrote:WROTE]-() | wrote.institutions] AS ids
    UNWIND ids AS key
    MATCH (:Institution {id: key})-[:PART_OF*0..5]->(place) RETURN place
  } AS stamped
WITH DISTINCT stamped WHERE NOT $load IN coalesce(stamped.loads, [])
SET stamped.loads = coalesce(stamped.loads, []) + $load
