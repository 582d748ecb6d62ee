// A row if the graph was imported, and lacks its schema.
MATCH (graph:Collegium {key: 'graph', unindexed: true})
RETURN true AS unindexed
