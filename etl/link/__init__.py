"""The last step of a load links its nodes to the rest of the graph: citations, inventors and reviewers."""
