"""Erase a person: find who is meant, and take them out of the graph, the ledger and the home's files."""
