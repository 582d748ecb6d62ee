"""Write the graph or a result to files."""
