// Note that an imported graph has its constraints and indexes.
MATCH (graph:Collegium {key: 'graph'})
REMOVE graph.unindexed
