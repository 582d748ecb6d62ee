// The free texts of nodes that can name a person.
MATCH (node:Lab|Load|Decision) WHERE node.inferred IS NULL
RETURN elementId(node) AS element, node {.description, .files, .summary, .ids} AS notes
