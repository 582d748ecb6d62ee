"""Turn a user's files into rows. A new file format is one module, listed in its folder's `__init__.py`.

A module in `bibliographies/` (text such as RIS) or `databases/` (JSON and XML) has `SUFFIXES`,
`accepts(source)` and `read(source)`. `parsing/` and `cleaning/` hold what formats share. Another package can
add a format as a plugin, with the names below.
"""

from collegium.etl.readers.source import Reader, Row, Source, Table

__all__ = ["Reader", "Row", "Source", "Table"]
