"""Fetch, search, walk and count the nodes that a caller may see."""
