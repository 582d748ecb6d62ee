"""Erase a person from a home. `erasure` leads the work, and `etl/ledger/erase/` cleans the graph."""
