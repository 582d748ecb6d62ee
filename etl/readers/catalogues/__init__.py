"""Catalogues of venues. Each is a module with the `HEADER` that it is known by, and `venue(cells)`.

They are read as `venues` tables whose rows name their source and year.
"""

from collections.abc import Iterator
from itertools import chain, islice
from types import ModuleType

from collegium.etl.readers.catalogues import cas, ccf, core_ranking, doaj, hijacked, scimago
from collegium.etl.readers.parsing.catalogue_row import CatalogueRow
from collegium.etl.readers.source import Row, Source, Table
from collegium.etl.readers.tables import delimited, grids, workbook
from collegium.etl.readers.tables.columns import (
    HEADER_WITHIN,
    Grid,
    cell_text,
    named_row,
    without_empty_rows,
    without_header,
)

SUFFIXES = delimited.SUFFIXES | workbook.SUFFIXES
CATALOGUES = (scimago, doaj, ccf, cas, hijacked)


def accepts(source: Source) -> bool:
    return next(read(source), None) is not None


def read(source: Source) -> Iterator[Table]:
    return grids.recognised(source, _table, scimago.mend_quotes)


def _table(sheet: str | None, grid: Grid) -> Table | None:
    filled = without_empty_rows(grid)
    top = list(islice(filled, HEADER_WITHIN))
    for start, row in enumerate(top):
        if isinstance(row, Row):
            continue
        cells = [cell_text(cell) for cell in row[1]]
        if header := core_ranking.columns(cells):
            return Table("venues", ["name"], _rows(chain(top[start:], filled), header, core_ranking), sheet)
        for catalogue in CATALOGUES:
            if all(map(CatalogueRow(dict.fromkeys(cells, "")).has, catalogue.HEADER)):
                body = without_header(chain(top[start:], filled), row[1])
                return Table("venues", ["name"], _rows(body, cells, catalogue), sheet)
    return None


def _rows(grid: Grid, header: list[str], catalogue: ModuleType) -> Iterator[Row]:
    for row in (named_row(cells, header) for cells in grid):
        yield (
            row
            if row.error
            else Row(row.line, catalogue.venue(CatalogueRow(dict.fromkeys(header) | row.values)))
        )
