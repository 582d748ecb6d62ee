"""Bring a released graph up to date. Each module is named for the format that it leads to."""
