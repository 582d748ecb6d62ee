"""What the commands that load, build and look after the graph give back."""
