// The institutions that took over names from another get its loads. If it is to go, the first of them also gets
// its patents and inferred groups. $rows: {id, heirs, gone}
UNWIND $rows AS row
MATCH (old:Institution {id: row.id})
UNWIND row.heirs AS id
MATCH (heir:Institution {id: id})
CALL (old, heir) {
  WITH old, heir WHERE old.loads IS NOT NULL
  SET heir.loads = COLLECT { UNWIND old.loads + coalesce(heir.loads, []) AS load RETURN DISTINCT load ORDER BY load }
}
WITH old, heir WHERE row.gone AND id = row.heirs[0]
FOREACH (patent IN [(old)-[:APPLIED_FOR]->(patent) | patent] | MERGE (heir)-[:APPLIED_FOR]->(patent))
FOREACH (lab IN [(lab:Lab WHERE lab.inferred)-[:PART_OF]->(old) | lab] | MERGE (lab)-[:PART_OF]->(heir))
