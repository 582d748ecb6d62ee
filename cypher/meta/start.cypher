// The node that describes a new graph, of format $version. Its id ties a home's models to the graph.
MERGE (graph:Collegium {key: 'graph'})
SET graph.id = coalesce(graph.id, randomUUID()), graph.format_version = $version
