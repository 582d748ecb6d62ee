// Every node. The one that describes the graph comes first.
CALL () {
  MATCH (node:Collegium {key: 'graph'}) RETURN node
  UNION ALL
  MATCH (node) WHERE NOT (node:Collegium AND coalesce(node.key, '') = 'graph') RETURN node
}
RETURN elementId(node) AS element, labels(node) AS labels, properties(node) AS properties
