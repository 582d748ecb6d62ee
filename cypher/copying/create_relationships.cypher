// Create relationships. $rows: [source's element id, type, target's element id, properties]
UNWIND $rows AS row
MATCH (source) WHERE elementId(source) = row[0]
MATCH (target) WHERE elementId(target) = row[2]
CREATE (source)-[tie:$(row[1])]->(target)
SET tie = row[3]
