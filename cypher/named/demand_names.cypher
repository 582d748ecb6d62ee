// What an outcome can call each demand.
MATCH (demand:Demand)
RETURN demand.id AS id, demand.title AS title
