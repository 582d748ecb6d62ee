// The bytes, and the share of Neo4j's heap, that a projection of $nodes and $relationships takes at most.
CALL gds.graph.project.estimate('*', '*', {
  nodeCount: $nodes, relationshipCount: $relationships, nodeProperties: 'value', relationshipProperties: 'value'
})
YIELD bytesMax, heapPercentageMax
RETURN bytesMax AS bytes, heapPercentageMax AS share
