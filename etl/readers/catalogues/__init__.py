"""Catalogues of venues. Each is a module with `venue(cells)`, and the `HEADER` that it is known by.

They are read as `venues` tables whose rows name their source and year. One whose headers vary more has
`fits(first_row)` instead, and one that must see all its rows has `settle(venues)`.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from types import ModuleType

from collegium.etl.readers.catalogues import cas, ccf, cnki, core_ranking, doaj, hijacked, lists, scimago
from collegium.etl.readers.parsing.catalogue_row import CatalogueRow
from collegium.etl.readers.source import Row, Source, Table
from collegium.etl.readers.tables import columns, delimited, grids, workbook

SUFFIXES = delimited.SUFFIXES | workbook.SUFFIXES
CATALOGUES = (scimago, doaj, ccf, hijacked, cnki, lists, cas)
MOST_CATEGORIES = 20
TITLE_CHARACTERS = 10_000


def accepts(source: Source) -> bool:
    return next(read(source), None) is not None


def read(source: Source) -> Iterator[Table]:
    return grids.recognised(source, partial(_table, source.stem), scimago.mend_quotes)


def _table(file: str, sheet: str | None, grid: columns.Grid) -> Table | None:
    filled = columns.without_empty_rows(grid)
    top = list(islice(filled, columns.HEADER_WITHIN))
    above: list[list[str]] = []
    for start, row in enumerate(top):
        cells, body = [columns.cell_text(cell) for cell in row.cells], chain(top[start:], filled)
        title = " ".join(chain.from_iterable(above))[:TITLE_CHARACTERS]
        named = partial(CatalogueRow, file=file, sheet=sheet or "", title=title)
        if header := core_ranking.columns(cells):
            return Table("venues", ["name"], _rows(body, header, core_ranking, named), sheet)
        header = _distinct(cells)
        below = next((row.cells for row in top[start + 1 :]), ())
        opening = named(dict.fromkeys(header) | dict(zip(header, below, strict=False)))
        first = not any(map(_could_be_header, above))
        for catalogue in CATALOGUES:
            if _fits(catalogue, opening, first=first):
                rows = _rows(columns.without_header(body, row.cells), header, catalogue, named)
                return Table("venues", ["name"], _settled(rows, catalogue), sheet)
        above.append([*filter(None, cells)])
    return None


def _fits(catalogue: ModuleType, header: CatalogueRow, *, first: bool) -> bool:
    if hasattr(catalogue, "HEADER"):
        return all(map(header.has, catalogue.HEADER))
    # Under another header, "journal" and "JCR" are only cells.
    return first and bool(catalogue.fits(header))


def _distinct(header: list[str]) -> list[str]:
    """A header can recur for each category. Patterns do not see the dots that tell them apart."""
    seen: Counter[str] = Counter()
    distinct = []
    for name in header:
        distinct.append(name and name + "." * min(seen[name], MOST_CATEGORIES))
        seen[name] += 1
    return distinct


def _could_be_header(cells: list[str]) -> bool:
    return len(cells) > 2 or columns.known_columns(cells) > 1


def _rows(
    grid: columns.Grid, header: list[str], catalogue: ModuleType, named: Callable[..., CatalogueRow]
) -> Iterator[Row]:
    for row in (columns.named_row(unnamed, header) for unnamed in grid):
        if row.error:
            yield row
        elif (venue := catalogue.venue(named(dict.fromkeys(header) | row.values))) is not None:
            yield Row(row.line, venue)


def _settled(rows: Iterable[Row], catalogue: ModuleType) -> Iterator[Row]:
    if hasattr(catalogue, "settle"):
        rows = list(rows)
        catalogue.settle([row.values for row in rows if not row.error])
    yield from rows
