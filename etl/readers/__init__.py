"""Turn a user's files into rows. A new file format is one module, with `accepts(source)` and `read(source)`.

It goes into `bibliographies/` (text such as RIS), `databases/` (JSON and XML) or `conference_systems/`, and
into the list in that folder's `__init__.py`; `catalogues/` does the same for lists of venues. `parsing/` and
`cleaning/` hold what formats share. Another package can add a format as a plugin, with the names below.
"""

from collegium.etl.readers.source import Reader, Row, Source, Table

__all__ = ["Reader", "Row", "Source", "Table"]
