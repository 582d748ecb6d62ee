// The ids of all labs.
MATCH (lab:Lab)
RETURN lab.id AS id
