"""Decide which records and names are the same thing. This reads the graph, and leaves writing to `write/`."""
