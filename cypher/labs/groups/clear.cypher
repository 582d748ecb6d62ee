// Remove the inferred groups. One with an outcome stays.
MATCH (lab:Lab {inferred: true}) WHERE NOT ()-[:OUTCOME]->(lab)
DETACH DELETE lab
