// Every relationship.
MATCH (source)-[tie]->(target)
RETURN elementId(source) AS source, type(tie) AS type, elementId(target) AS target, properties(tie) AS properties
