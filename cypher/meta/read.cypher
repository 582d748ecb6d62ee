// All that the graph says of itself.
MATCH (graph:Collegium {key: 'graph'})
RETURN properties(graph) AS header
