// Hand authors over to those whom they turn out to be. $rows: [id, the survivor's id]
// What a build derives is left to the next one.
UNWIND $rows AS row
MATCH (old:Author {id: row[0]}), (survivor:Author {id: row[1]})
SET survivor.stale = true, survivor.career_breaks = coalesce(survivor.career_breaks, old.career_breaks),
    survivor.loads = COLLECT { UNWIND coalesce(survivor.loads, []) + coalesce(old.loads, []) AS load RETURN DISTINCT load }
FOREACH (neighbour IN [(old)-[:COAUTHORED|AUTHORED]-(neighbour) | neighbour] | SET neighbour.stale = true)
WITH old, survivor
CALL (old, survivor) {
  MATCH (old)-[tie:AUTHORED|WROTE|MEMBER_OF|INVENTED|MAY_HAVE_WRITTEN]->(other)
  WHERE tie:AUTHORED OR NOT EXISTS { (survivor)-[same]->(other) WHERE type(same) = type(tie) }
  CREATE (survivor)-[kept:$(type(tie))]->(other) SET kept = properties(tie)
}
CALL (old, survivor) {
  MATCH (old)<-[tie:IS|MAY_BE]-(reviewer) WHERE NOT (reviewer)-[:IS|MAY_BE]->(survivor)
  CREATE (reviewer)-[kept:$(type(tie))]->(survivor) SET kept = properties(tie)
}
DETACH DELETE old
