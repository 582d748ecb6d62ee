// Every outcome.
MATCH (demand:Demand)-[outcome:OUTCOME]->(lab:Lab)
RETURN [demand.id, lab.id] AS key, properties(outcome) AS value
