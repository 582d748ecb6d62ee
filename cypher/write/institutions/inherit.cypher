// The institutions that took over names from another get its loads. If it is to go, the first of them also gets
// its patents and inferred groups, and all get its former ids, as they do its own with $remember.
// $rows: {id, survivors, gone}
UNWIND $rows AS row
MATCH (old:Institution {id: row.id})
UNWIND row.survivors AS id
MATCH (survivor:Institution {id: id})
CALL (old, survivor) {
  WITH old, survivor WHERE old.loads IS NOT NULL
  SET survivor.loads = COLLECT { UNWIND old.loads + coalesce(survivor.loads, []) AS load RETURN DISTINCT load ORDER BY load }
}
CALL (row, old, survivor) {
  WITH row, old, survivor WHERE row.gone AND ($remember OR old.former_ids IS NOT NULL)
  SET survivor.former_ids = COLLECT {
    UNWIND [old.id] + coalesce(old.former_ids, []) + coalesce(survivor.former_ids, []) + coalesce(old.other_ids, []) AS id
    WITH id WHERE id <> survivor.id RETURN DISTINCT id ORDER BY id
  }
}
WITH old, survivor WHERE row.gone AND id = row.survivors[0]
FOREACH (patent IN [(old)-[:APPLIED_FOR]->(patent) | patent] | MERGE (survivor)-[:APPLIED_FOR]->(patent))
FOREACH (lab IN [(lab:Lab WHERE lab.inferred)-[:PART_OF]->(old) | lab] | MERGE (lab)-[:PART_OF]->(survivor))
