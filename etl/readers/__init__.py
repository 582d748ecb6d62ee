"""One file for each format. `formats.py` lists them, and plugins use the names below."""

from collegium.etl.readers.source import Reader, Row, Source, Table

__all__ = ["Reader", "Row", "Source", "Table"]
