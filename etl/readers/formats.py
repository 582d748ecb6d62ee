"""Choose the reader of a file. Each folder of formats lists its own in its `__init__.py`."""

from collections.abc import Iterator
from itertools import chain

from collegium.errors import InputError
from collegium.etl.readers import (
    archives,
    bibliographies,
    catalogues,
    database_tables,
    databases,
    not_data,
    plugins,
)
from collegium.etl.readers.catalogues import openalex_sources
from collegium.etl.readers.databases import ror
from collegium.etl.readers.source import Reader, Source, Table
from collegium.etl.readers.tables import delimited, json_records, workbook
from collegium.notices import Notice

EXPORTS: list[Reader] = [*databases.READERS, database_tables, *bibliographies.READERS, ror, openalex_sources]
TABLES: list[Reader] = [workbook, json_records, catalogues, delimited]
_OF_SHEETS: list[Reader] = [database_tables, workbook]
# A file of such a name that cannot be read is an error. In a folder, others are passed over.
SUFFIXES = {".xml"}.union(*(getattr(reader, "SUFFIXES", ()) for reader in (*EXPORTS, *TABLES)))


def read_tables(source: Source) -> Iterator[Table]:
    if (reader := reader_of(source)) not in _OF_SHEETS or not workbook.accepts(source):
        return reader.read(source)
    exported = [*database_tables.read(source), *catalogues.read(source)]
    return chain(exported, workbook.read(source, but={table.sheet for table in exported}))


def is_export(source: Source) -> bool:
    return reader_of(source) not in TABLES


def reader_of(source: Source) -> Reader:
    """Plugins are asked first, so that theirs can be a format that looks like a fault or a table here."""
    if json_records.holds_rejected(source):
        return json_records
    for reader in plugins.installed():
        if reader.accepts(source):
            return reader
    not_data.require_data(source)
    if workbook.accepts(source):
        return next(reader for reader in _OF_SHEETS if reader.accepts(source))
    if source.head().startswith(archives.ZIP):
        if source.member or archives.members(source.path) is not None:
            raise InputError(Notice("sources.inner_zip"))
        raise InputError(Notice("sources.document"))
    for reader in (*EXPORTS, *TABLES):
        if reader.accepts(source):
            return reader
    next(source.chunks())  # the wrong encoding hides any format, and has its own error
    raise InputError(Notice("sources.unknown_format"))
