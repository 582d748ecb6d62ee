"""Store what was resolved. Papers go through `papers` or `bulk`, and all other tables through `tables`."""
