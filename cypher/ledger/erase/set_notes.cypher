// $rows: [a node's element id, the properties to set]
UNWIND $rows AS row
MATCH (node) WHERE elementId(node) = row[0]
SET node += row[1]
