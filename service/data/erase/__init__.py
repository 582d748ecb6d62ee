"""Erase a person from the graph, the home's files and all that was built from them."""
