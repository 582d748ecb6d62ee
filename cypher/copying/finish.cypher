// Give the graph the $properties that describe the restored one. That removes the mark of a partial restore.
MATCH (graph:Collegium {key: 'graph'})
SET graph = $properties
