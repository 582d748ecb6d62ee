// Hand authors over to those whom they turn out to be. $rows: [id, the heir's id]
// What a build derives is left to the next one.
UNWIND $rows AS row
MATCH (old:Author {id: row[0]}), (heir:Author {id: row[1]})
SET heir.stale = true, heir.career_breaks = coalesce(heir.career_breaks, old.career_breaks),
    heir.loads = COLLECT { UNWIND coalesce(heir.loads, []) + coalesce(old.loads, []) AS load RETURN DISTINCT load }
FOREACH (each IN [(old)-[:COAUTHORED|AUTHORED]-(each) | each] | SET each.stale = true)
WITH old, heir
CALL (old, heir) {
  MATCH (old)-[tie:AUTHORED|WROTE|MEMBER_OF|INVENTED|MAY_HAVE_WRITTEN]->(other)
  WHERE tie:AUTHORED OR NOT EXISTS { (heir)-[same]->(other) WHERE type(same) = type(tie) }
  CREATE (heir)-[kept:$(type(tie))]->(other) SET kept = properties(tie)
}
CALL (old, heir) {
  MATCH (old)<-[tie:IS|MAY_BE]-(reviewer) WHERE NOT (reviewer)-[:IS|MAY_BE]->(heir)
  CREATE (reviewer)-[kept:$(type(tie))]->(heir) SET kept = properties(tie)
}
DETACH DELETE old
