// Delete the demand $id, with its matches and outcomes.
MATCH (demand:Demand {id: $id})
DETACH DELETE demand
