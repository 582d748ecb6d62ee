"""Catalogues of venues. Each is a module with the `HEADER` that it is known by, and `venue(cells)`.

They are read as `venues` tables whose rows name their source and year.
"""

from collections.abc import Iterator
from itertools import chain, islice
from types import ModuleType

from collegium.etl.readers import delimited, workbook
from collegium.etl.readers.base import Row, Source, Table
from collegium.etl.readers.catalogues import cas, ccf, core, doaj, hijacked, scimago
from collegium.etl.readers.catalogues.cells import Cells
from collegium.etl.readers.columns import HEADER_WITHIN, Grid, cell_text, named_row, without_empty_rows

SUFFIXES = delimited.SUFFIXES | workbook.SUFFIXES
CATALOGUES = (scimago, doaj, ccf, cas, hijacked)


def accepts(source: Source) -> bool:
    return next(read(source), None) is not None


def read(source: Source) -> Iterator[Table]:
    if workbook.accepts(source):
        yield from filter(None, (_table(grid, title) for title, grid in workbook.sheets(source)))
    elif delimited.accepts(source):
        grids = (
            delimited.split(map(scimago.mend_quotes, source.lines()), delimiter)
            for delimiter in delimited.DELIMITERS
        )
        yield from islice(filter(None, (_table(grid, None) for grid in grids)), 1)


def _table(grid: Grid, sheet: str | None) -> Table | None:
    filled = without_empty_rows(grid)
    top = list(islice(filled, HEADER_WITHIN))
    for start, row in enumerate(top):
        if isinstance(row, Row):
            continue
        cells = [cell_text(cell) for cell in row[1]]
        if header := core.columns(cells):
            return Table("venues", ["name"], _rows(chain(top[start:], filled), header, core), sheet)
        for catalogue in CATALOGUES:
            if all(map(Cells(dict.fromkeys(cells, "")).has, catalogue.HEADER)):
                body = (
                    each for each in chain(top[start:], filled) if isinstance(each, Row) or each[1] != row[1]
                )
                return Table("venues", ["name"], _rows(body, cells, catalogue), sheet)
    return None


def _rows(grid: Grid, header: list[str], catalogue: ModuleType) -> Iterator[Row]:
    for row in (named_row(each, header) for each in grid):
        yield row if row.error else Row(row.line, catalogue.venue(Cells(dict.fromkeys(header) | row.values)))
