// Make $load the only load of the institutions with the ids in $rows, and of their parents.
UNWIND $rows AS id
MATCH (:Institution {id: id})-[:PART_OF*0..5]->(place)
SET place.loads = [$load]
