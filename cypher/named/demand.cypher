// One row if a demand has this $id.
MATCH (demand:Demand {id: $id})
RETURN demand.id AS id
