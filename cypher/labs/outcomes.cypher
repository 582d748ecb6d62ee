// The outcomes of the demands with these $ids.
UNWIND $ids AS id
MATCH (demand:Demand {id: id})-[outcome:OUTCOME]->(lab:Lab)
RETURN demand.id AS demand, lab.id AS lab, lab.name AS lab_name, outcome.status AS status,
       outcome.note AS note, outcome.recorded AS recorded
ORDER BY demand, lab
