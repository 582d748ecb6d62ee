// Delete the institutions with the ids in $rows.
UNWIND $rows AS id
MATCH (institution:Institution {id: id})
DETACH DELETE institution
