"""Choose the reader of a file. A reader has `accepts(source)`, which goes by content, and `read(source)`."""

from collections.abc import Iterator
from itertools import chain

from collegium.errors import InputError
from collegium.etl.readers import archives, catalogues, databases, not_data, plugins, tagged
from collegium.etl.readers.catalogues import openalex_sources
from collegium.etl.readers.databases import patents, ror
from collegium.etl.readers.source import Reader, Source, Table
from collegium.etl.readers.tables import delimited, json_records, workbook

EXPORTS: list[Reader] = [*databases.READERS, *tagged.READERS, ror, openalex_sources]
TABLES: list[Reader] = [workbook, json_records, catalogues, patents, delimited]
# A file of such a name that cannot be read is an error. In a folder, others are passed over.
SUFFIXES = {".xml"}.union(*(getattr(reader, "SUFFIXES", ()) for reader in (*EXPORTS, *TABLES)))


def read_tables(source: Source) -> Iterator[Table]:
    if (reader := reader_of(source)) is not workbook:
        return reader.read(source)
    exported = [*catalogues.read(source), *patents.read(source)]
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
    if source.head().startswith(archives.ZIP) and not workbook.accepts(source):
        if source.member or archives.members(source.path) is not None:
            raise InputError("it is a zip archive, which cannot be read here; unpack it first")
        raise InputError("it is a document, and not data; save a table as XLSX or CSV")
    for reader in (*EXPORTS, *TABLES):
        if reader.accepts(source):
            return reader
    if "\ufffd" in source.top()[:-1] and b"\0" not in source.head():
        raise source.wrong_encoding()
    raise InputError("it is in no known format; docs/formats.md lists those that are read")
