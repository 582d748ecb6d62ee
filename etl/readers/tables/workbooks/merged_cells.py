"""A cell that is merged down a column holds its value for each of its rows."""

from collections.abc import Iterable
from typing import NamedTuple

from more_itertools import map_reduce

from collegium.etl.readers.tables.columns import HEADER_WITHIN, Grid
from collegium.etl.readers.tables.headers import fits, usual_headers

WIDEST = 256  # past this column no cell is merged, so that a few bytes cannot ask for a vast sheet


class Merge(NamedTuple):
    """Lines count from 1, and columns from 0."""

    line: int
    last_line: int
    column: int


def filled_down(grid: Grid, merges: Iterable[Merge]) -> Grid:
    """Fill the rows that have something of their own. Those under one title are no further works."""
    starting = map_reduce(merges, lambda merge: merge.line)
    if not starting:
        yield from grid
        return
    above: dict[int, tuple[int, object]] = {}  # the last line and the value, by column
    titles = set[int]()
    for row in grid:
        if row.line <= HEADER_WITHIN:
            titles.update(column for column, cell in enumerate(row.cells[:WIDEST]) if _heads_titles(cell))
        above = {column: held for column, held in above.items() if held[0] >= row.line}
        if above and titles.isdisjoint(above) and any(cell not in (None, "") for cell in row.cells):
            cells = [*row.cells, *[None] * (max(above) + 1 - len(row.cells))]
            for column, (_, value) in above.items():
                cells[column] = value
            row = row._replace(cells=cells)
        own, below = (starting.get(line, []) for line in (row.line, row.line + 1))
        if not _heads_two_rows(own, below):
            filled = (merge for merge in own if merge.column < min(len(row.cells), WIDEST))
            above |= {merge.column: (merge.last_line, row.cells[merge.column]) for merge in filled}
        yield row


def _heads_titles(cell: object) -> bool:
    return isinstance(cell, str) and any(fits(usual, cell) for usual in usual_headers("papers")["title"])


def _heads_two_rows(own: list[Merge], below: list[Merge]) -> bool:
    """A header of two rows has a cell over several columns, with their own names under it."""
    wide = {merge.column for merge in own if merge.line == merge.last_line}
    return not wide.issubset(merge.column for merge in below)
