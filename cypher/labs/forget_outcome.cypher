// Remove the outcome between the demand $demand and the lab $lab.
MATCH (:Demand {id: $demand})-[outcome:OUTCOME]->(:Lab {id: $lab})
DELETE outcome
