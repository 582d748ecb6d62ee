"""What is computed inside Neo4j: counts, PageRank, conflicts of interest and research groups."""
