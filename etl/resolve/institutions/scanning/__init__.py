"""Scan an address for the names of known organisations. `spans` chooses among those found."""
