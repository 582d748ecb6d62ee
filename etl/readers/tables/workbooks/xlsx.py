"""Excel's workbooks since 2007."""

import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from collegium import limits
from collegium.errors import InputError
from collegium.etl.readers import archives
from collegium.etl.readers.source import Source
from collegium.etl.readers.tables.columns import Grid, GridRow
from collegium.etl.readers.tables.workbooks.merged_cells import Merge, filled_down
from collegium.notices import Notice

SUFFIXES = {".xlsx", ".xlsm"}
_MERGE = re.compile(rb"""mergeCell ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})""")


def accepts(source: Source) -> bool:
    return source.suffix in SUFFIXES or ((head := source.head()).startswith(archives.ZIP) and b"xl/" in head)


def sheets(source: Source) -> list[tuple[str, Grid]]:
    import openpyxl

    content = io.BytesIO(source.bytes())
    with _plain_errors(), warnings.catch_warnings(action="ignore"):  # it warns of styles that it drops
        if sum(part.file_size for part in zipfile.ZipFile(content).infolist()) > limits.DOCUMENT_CHARACTERS:
            raise InputError(Notice("formats.large_workbook", most=limits.DOCUMENT_CHARACTERS))
        book = openpyxl.load_workbook(content, read_only=True, data_only=True)
    return [(sheet.title, filled_down(_rows(book, sheet), _merges(sheet))) for sheet in book.worksheets]


def _rows(book: Any, sheet: Any) -> Grid:
    # `iter_rows` would fill every gap, up to a cell in the last column that has nothing but a colour.
    from openpyxl.worksheet._reader import WorkSheetParser

    with _plain_errors(), sheet._get_source() as part:
        parser = WorkSheetParser(
            part, sheet._shared_strings, data_only=True, epoch=book.epoch, date_formats=book._date_formats
        )
        for line, cells in parser.parse():
            if filled := {cell["column"]: cell["value"] for cell in cells if cell["value"] is not None}:
                yield GridRow(line, list(map(filled.get, range(1, max(filled) + 1))))


def _merges(sheet: Any) -> Iterator[Merge]:
    """They stand after the rows, and a search of the text is far quicker than parsing those twice."""
    from openpyxl.utils import column_index_from_string

    with _plain_errors(), sheet._get_source() as part:
        for column, line, last_line in _MERGE.findall(part.read()):
            yield Merge(int(line), int(last_line), column_index_from_string(column.decode()) - 1)


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, LookupError, OSError, SyntaxError, ValueError) as error:
        raise InputError(Notice("formats.bad_workbook", format="XLSX", cause=error)) from error
