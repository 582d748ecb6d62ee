"""Changing the data: loads, edits, undoing and erasure."""
