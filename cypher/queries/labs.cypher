// Every lab, with what tells it from another of its name.
MATCH (lab:Lab)
RETURN lab.id AS id, lab.name AS name, head([(lab)-[:PART_OF]->(place) | place.name]) AS detail
ORDER BY id
