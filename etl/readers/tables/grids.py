"""A file's cells as they stand, for layouts that are not the product's own tables."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeVar

from collegium.errors import InputError
from collegium.etl.readers.source import Source
from collegium.etl.readers.tables import delimited, workbook
from collegium.etl.readers.tables.columns import Grid, without_empty_rows
from collegium.notices import Notice

LINES_TRIED = 50
T = TypeVar("T")


def accepts(source: Source) -> bool:
    return workbook.accepts(source) or delimited.accepts(source)


def recognised(
    source: Source, recognise: Callable[[str | None, Grid], T | None], mend: Callable[[str], str] = str
) -> Iterator[T]:
    """Yield what `recognise` finds in each sheet, or in text split at the first delimiter that fits."""
    if workbook.accepts(source):
        yield from filter(None, (recognise(sheet, grid) for sheet, grid in workbook.sheets(source)))
    elif delimited.accepts(source):
        tried = (delimited.split(map(mend, source.lines()), delimiter) for delimiter in delimited.DELIMITERS)
        yield from islice(filter(None, (recognise(None, grid) for grid in tried)), 1)


def read_grids(source: Source) -> list[tuple[str | None, Grid]]:
    """Each sheet by name, or a text file's one grid. Rows are expected to have three cells or more."""
    if workbook.accepts(source):
        return [(sheet, without_empty_rows(grid)) for sheet, grid in workbook.sheets(source)]
    if not delimited.accepts(source):
        raise InputError(Notice("formats.no_grid"))
    top = list(islice(source.lines(), LINES_TRIED))

    def even_rows(delimiter: str) -> int:
        widths = Counter(len(row.cells) for row in delimited.split(top, delimiter))
        return max((rows for width, rows in widths.items() if width > 2), default=0)

    # On a tie the comma loses, as it is the one that text holds.
    return [(None, without_empty_rows(delimited.split(source.lines(), max("\t;|,", key=even_rows))))]
