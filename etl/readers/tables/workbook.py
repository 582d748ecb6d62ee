"""Workbooks of any format, with one table a sheet.

An `.xlsx` or `.xlsm` file is read, and so is an `.xls` that holds Excel's binary format, Excel 2003's XML,
tab-delimited text or HTML. A formula gives the value that was last saved, and a cell that is merged down
a column counts for each of its rows. Take off a password first, and save OpenDocument and `.xlsb` files as
XLSX.
"""

from collections.abc import Container, Iterator
from functools import cache, lru_cache, partial
from itertools import islice
from types import ModuleType

from collegium.errors import InputError
from collegium.etl.readers.source import Source, Table
from collegium.etl.readers.tables.columns import Grid, GridRow, read_grid, without_empty_rows
from collegium.etl.readers.tables.workbooks import html, xls, xlsx, xml
from collegium.notices import Notice, warn

SUFFIXES = {*xlsx.SUFFIXES, ".xls"}

_FORMATS = (xls, xml, html, xlsx)  # the last takes any file of its name
_TOP = 300  # filled rows, which is more than anything reads to tell what a sheet holds


def accepts(source: Source) -> bool:
    return any(known.accepts(source) for known in _FORMATS)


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
    """Each sheet's name and filled rows. The file is opened again only to read past the top of a sheet."""
    opened = cache(partial(_filled, source))

    def rows(place: int, top: list[GridRow]) -> Grid:
        yield from top
        if len(top) == _TOP:
            yield from islice(opened()[place][1], _TOP, None)

    return [(title, rows(place, top)) for place, (title, top) in enumerate(_tops(source, source.digest()))]


@lru_cache(maxsize=8)  # every layout asks in turn, and a million empty rows can follow the last filled one
def _tops(source: Source, _version: str) -> list[tuple[str, list[GridRow]]]:
    return [(title, list(islice(grid, _TOP))) for title, grid in _filled(source)]


def _filled(source: Source) -> list[tuple[str, Grid]]:
    known: ModuleType = next(known for known in _FORMATS if known.accepts(source))
    return [(title, without_empty_rows(grid)) for title, grid in known.sheets(source)]
