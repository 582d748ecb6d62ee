// Every node. The one that describes the graph comes first.
// `offsets` has each time's offset, or null if its zone has a name. The driver keeps neither exactly.
CALL () {
  MATCH (node:Collegium {key: 'graph'}) RETURN node
  UNION ALL
  MATCH (node) WHERE NOT (node:Collegium AND coalesce(node.key, '') = 'graph') RETURN node
}
WITH node, properties(node) AS properties
RETURN elementId(node) AS element, labels(node) AS labels, properties,
       [name IN keys(properties)
        WHERE (properties[name] IS :: ZONED DATETIME | ZONED TIME | LIST<ZONED DATETIME> | LIST<ZONED TIME>)
        | [name, [time IN [] + properties[name] | CASE time.timezone WHEN time.offset THEN time.offsetSeconds END]]
       ] AS offsets
