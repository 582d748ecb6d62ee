"""Compute what the answers need from what has been loaded."""
