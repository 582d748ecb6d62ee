// Delete the records with the ids in $rows.
UNWIND $rows AS id
MATCH (record:Record {id: id})
DELETE record
