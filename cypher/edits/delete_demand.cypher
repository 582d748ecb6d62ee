// Delete the demand $id, with its matches and outcomes.
MATCH (demand:Demand {id: $id})
WITH demand, demand.title AS title
DETACH DELETE demand
RETURN title
