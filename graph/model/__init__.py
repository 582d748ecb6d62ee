"""One declaration for each kind of node."""
