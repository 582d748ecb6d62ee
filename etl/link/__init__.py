"""The last step of a load: tie what it wrote to the rest of the graph."""
