// Remove the mark of a partial restore.
MATCH (graph:Collegium {key: 'graph'})
REMOVE graph.restoring
