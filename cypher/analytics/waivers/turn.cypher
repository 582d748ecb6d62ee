// Clear conflicts that are in force, and put cleared ones back in force. $rows: their element ids
UNWIND $rows AS element
MATCH (reviewer)-[old]->(submission) WHERE elementId(old) = element
WITH *, CASE type(old) WHEN 'CLEARED' THEN 'CONFLICTS_WITH' ELSE 'CLEARED' END AS other
CREATE (reviewer)-[new:$(other)]->(submission)
SET new = properties(old)
DELETE old
