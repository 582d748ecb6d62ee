"""Read the graph itself: pages of nodes, search and subgraphs."""
