"""The learned model of whether two groups of mentions are one person. `tools/identity/` learns its files."""
