"""Prepare texts: drop boilerplate, read reference lists, and cross between languages."""
