// Create nodes, and return their element ids in the same order. $rows: [labels, properties]
UNWIND range(0, size($rows) - 1) AS place
CREATE (node:$($rows[place][0]))
SET node = $rows[place][1]
RETURN elementId(node) AS element ORDER BY place
