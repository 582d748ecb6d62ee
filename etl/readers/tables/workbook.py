"""Workbooks, with one table a sheet."""

import io
import warnings
import zipfile
import zlib
from collections.abc import Container, Iterator
from contextlib import contextmanager
from typing import Any

from collegium import limits
from collegium.errors import InputError
from collegium.etl.readers import archives
from collegium.etl.readers.source import Source, Table
from collegium.etl.readers.tables import xml_workbook
from collegium.etl.readers.tables.columns import Grid, GridRow, read_grid
from collegium.notices import Notice, warn

SUFFIXES = {".xlsx", ".xlsm"}


def accepts(source: Source) -> bool:
    return _is_xlsx(source) or xml_workbook.accepts(source)


def _is_xlsx(source: Source) -> bool:
    return source.suffix in SUFFIXES or ((head := source.head()).startswith(archives.ZIP) and b"xl/" in head)


def read(source: Source, but: Container[str | None] = ()) -> Iterator[Table]:
    for title, grid in sheets(source):
        if title in but:
            continue
        try:
            columns, rows = read_grid(grid)
        except InputError as error:
            warn(Notice("formats.sheet_passed_over", file=source.name, sheet=title, cause=error))
            continue
        if columns:
            yield Table(title, columns, rows, sheet=title, plain=True)


def sheets(source: Source) -> list[tuple[str, Grid]]:
    if not _is_xlsx(source):
        return xml_workbook.sheets(source)
    return [(sheet.title, _cells(sheet)) for sheet in _open(source).worksheets]


def _open(source: Source) -> Any:
    import openpyxl

    content = io.BytesIO(source.bytes())
    with _plain_errors(), warnings.catch_warnings(action="ignore"):  # it warns of styles that it drops
        if sum(part.file_size for part in zipfile.ZipFile(content).infolist()) > limits.DOCUMENT_CHARACTERS:
            raise InputError(Notice("formats.large_workbook", most=limits.DOCUMENT_CHARACTERS))
        return openpyxl.load_workbook(content, read_only=True, data_only=True)


def _cells(sheet: Any) -> Grid:
    sheet.reset_dimensions()  # some programs store a wrong size, which would cut the sheet short
    with _plain_errors():
        yield from (GridRow(line, cells) for line, cells in enumerate(sheet.iter_rows(values_only=True), 1))


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, KeyError, OSError, SyntaxError, ValueError) as error:
        raise InputError(Notice("formats.bad_workbook", format="XLSX", cause=error)) from error
