"""What the tagged formats share, and the parts of the larger ones."""
