"""Catalogues of venues. Each is a module with the `HEADER` that it is known by, and `venue(cells)`.

They are read as `venues` tables whose rows name their source and year.
"""

from collections.abc import Iterator
from itertools import chain, islice
from types import ModuleType

from collegium.etl.readers.catalogues import cas, ccf, core_ranking, doaj, hijacked, scimago
from collegium.etl.readers.parsing.catalogue_row import CatalogueRow
from collegium.etl.readers.source import Row, Source, Table
from collegium.etl.readers.tables import columns, delimited, grids, workbook

SUFFIXES = delimited.SUFFIXES | workbook.SUFFIXES
CATALOGUES = (scimago, doaj, ccf, cas, hijacked)


def accepts(source: Source) -> bool:
    return next(read(source), None) is not None


def read(source: Source) -> Iterator[Table]:
    return grids.recognised(source, _table, scimago.mend_quotes)


def _table(sheet: str | None, grid: columns.Grid) -> Table | None:
    filled = columns.without_empty_rows(grid)
    top = list(islice(filled, columns.HEADER_WITHIN))
    for start, row in enumerate(top):
        cells = [columns.cell_text(cell) for cell in row.cells]
        if header := core_ranking.columns(cells):
            return Table("venues", ["name"], _rows(chain(top[start:], filled), header, core_ranking), sheet)
        for catalogue in CATALOGUES:
            if all(map(CatalogueRow(dict.fromkeys(cells, "")).has, catalogue.HEADER)):
                body = columns.without_header(chain(top[start:], filled), row.cells)
                return Table("venues", ["name"], _rows(body, cells, catalogue), sheet)
    return None


def _rows(grid: columns.Grid, header: list[str], catalogue: ModuleType) -> Iterator[Row]:
    for row in (columns.named_row(unnamed, header) for unnamed in grid):
        cells = CatalogueRow(dict.fromkeys(header) | row.values)
        yield row if row.error else Row(row.line, catalogue.venue(cells))
