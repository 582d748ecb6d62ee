// One row if a lab has this $id.
MATCH (lab:Lab {id: $id})
RETURN lab.id AS id
