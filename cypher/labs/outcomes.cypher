// The outcomes of the demand $demand, or of all if that is null.
MATCH (demand:Demand)-[outcome:OUTCOME]->(lab:Lab) WHERE $demand IS NULL OR demand.id = $demand
RETURN demand.id AS demand, lab.id AS lab, lab.name AS lab_name, outcome.status AS status,
       outcome.note AS note, outcome.recorded AS recorded
ORDER BY demand, lab
