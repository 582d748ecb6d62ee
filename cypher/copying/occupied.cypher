// One row if the graph holds anything but the node that describes it.
MATCH (node) WHERE NOT node:Collegium
RETURN 1 AS found LIMIT 1
