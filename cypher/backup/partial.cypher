// One row if a restore has begun and not ended.
MATCH (graph:Collegium {key: 'graph', restoring: true})
RETURN graph.id AS id
