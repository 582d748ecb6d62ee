// What an output can call each lab.
MATCH (lab:Lab)
RETURN lab.id AS id, lab.name AS name
