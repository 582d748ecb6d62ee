// Mark the graph as partly restored, which keeps other commands from opening it.
MATCH (graph:Collegium {key: 'graph'})
SET graph.restoring = true
RETURN elementId(graph) AS element
