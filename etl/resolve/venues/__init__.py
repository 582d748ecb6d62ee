"""Venues: one node for each, whatever it is called, and a listing for what each source says of it."""
