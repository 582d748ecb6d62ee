// A group's id and name come from one member. Where that member is gone, the most prolific one left takes over,
// and a group with nobody left goes.
MATCH (lab:Lab {inferred: true}) WHERE NOT EXISTS { (member)-[:MEMBER_OF]->(lab) WHERE lab.id ENDS WITH ':' + member.id }
WITH lab, head(COLLECT {
  MATCH (member)-[:MEMBER_OF]->(lab) RETURN member ORDER BY coalesce(member.papers, 0) DESC, member.id
}) AS head
FOREACH (_ IN CASE WHEN head IS NOT NULL THEN [1] END |
  SET lab.id = 'group:' + left(randomUUID(), 8) + ':' + head.id, lab.name = 'Group of ' + coalesce(head.name, head.id))
FOREACH (_ IN CASE WHEN head IS NULL THEN [1] END | DETACH DELETE lab)
