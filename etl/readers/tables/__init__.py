"""Plain tables: CSV, workbooks and JSON Lines."""
