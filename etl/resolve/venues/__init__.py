"""Decide which names are one venue, so that each has one node whatever its sources call it."""
