"""Find a grid's header, and the rows under it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from statistics import median_low
from typing import NamedTuple

from collegium.errors import InputError
from collegium.etl.export.csv_files import unguarded
from collegium.etl.readers.source import Row, squeeze
from collegium.etl.readers.tables.headers import count_usual
from collegium.notices import Notice
from collegium.tables.declarations import TABLES
from collegium.tables.fields import is_blank
from collegium.tables.records import Record, Settlement
from collegium.text import word_lists

Cells = Sequence[object]

HEADER_WITHIN = 30
_NO_RECORD = re.compile(r"(?:(?:grand )?totals?|合计|总计):?|```", re.I)
_FIGURE = re.compile(r"[\d., ]+")
_LABEL = re.compile(r"(?![\d\W]+$).{1,80}|#", re.S)
_OTHER_NAMES = word_lists(__file__, "columns.toml")
_RECORDS: list[type[Record]] = [*(table.record for table in TABLES.values()), Settlement]
_COLUMNS = {squeeze(name): name for table in _RECORDS for name in table.model_fields} | {
    other: name for name, others in _OTHER_NAMES.items() for other in others
}


class GridRow(NamedTuple):
    line: int
    cells: Cells
    fault: Row | None = None  # if it could not be split, and so has no cells


Grid = Iterator[GridRow]


def column_name(header: object) -> str:
    return "" if is_blank(header) else _COLUMNS.get(squeeze(header), str(header).strip())


def cell_text(cell: object) -> str:
    # Spreadsheets hold every number as a float.
    whole = int(cell) if isinstance(cell, float) and cell.is_integer() else cell
    return "" if is_blank(cell) else str(whole).strip()


def known_columns(cells: Cells) -> int:
    return len({squeeze(cell) for cell in cells} & _COLUMNS.keys())


def likeness(cells: Cells) -> tuple[int, int]:
    """How much a row looks like a header, to compare with others."""
    known = known_columns(cells)
    return known + count_usual(
        {cell for cell in cells if squeeze(cell) not in _COLUMNS}, tuple(TABLES)
    ), known


def without_empty_rows(grid: Grid) -> Grid:
    return (row for row in grid if row.fault or not all(map(is_blank, row.cells)))


def without_header(grid: Grid, header: Cells) -> Grid:
    """Drop the header wherever it stands, since exports that were joined repeat it."""
    return (row for row in grid if row.cells != header)


def read_grid(grid: Grid) -> tuple[list[str], Iterator[Row]]:
    """The headers and the rows under them. Empty rows, and titles above the header, are passed over."""
    filled = without_empty_rows(grid)
    top = list(islice(filled, HEADER_WITHIN))
    if not top:
        return [], iter(())
    start = _header_among(top)
    header, below = top[start], top[start + 1 :]
    headers = [" ".join(cell_text(cell).split()) for cell in header.cells]
    counts = Counter(map(squeeze, headers))
    if twice := [name for name in headers if counts[squeeze(name)] > 1 and squeeze(name) in _COLUMNS]:
        raise InputError(Notice("formats.column_twice", line=header.line, column=twice[0]))
    body = without_header(chain(below, filled), header.cells)
    # No cell may take another's place, or a rejected row would not be whole.
    first = {name: position for position, name in reversed([*enumerate(headers, 1)])}
    distinct = [
        name if name and first[name] == position else f"{name or 'column'} ({position})"
        for position, name in enumerate(headers, 1)
    ]
    used = {position for row in below for position, cell in enumerate(row.cells) if not is_blank(cell)}
    shown = [name for position, name in enumerate(distinct) if headers[position] or position in used]
    return shown, (named_row(row, distinct) for row in body)


def _header_among(top: list[GridRow]) -> int:
    """The row with the most usual headers. If none has two, the first that is a full row of labels."""
    known = [likeness(row.cells) for row in top]
    best = known.index(max(known))
    if known[best][0] < 2:
        filled = [[text for cell in row.cells if (text := cell_text(cell))] for row in top]
        width = max(2, median_low(map(len, filled)))
        for position, texts in enumerate(filled[: best if known[best][0] else -1]):
            if len(set(texts)) >= width and all(map(_LABEL.fullmatch, texts)):
                return position
    if not known[best][0]:
        raise InputError(Notice("formats.no_header"))
    return best


def named_row(row: GridRow, columns: list[str]) -> Row:
    line, cells, fault = row
    if fault:
        return fault
    if not all(map(is_blank, cells[len(columns) :])):
        return Row(line, error=Notice("formats.many_cells"), text=_as_csv(cells))
    label, *figures = (str(cell).strip() for cell in cells if not is_blank(cell))
    if _NO_RECORD.fullmatch(label) and all(_FIGURE.fullmatch(figure) for figure in figures):
        return Row(line, error=Notice("formats.total", label=label), text=_as_csv(cells))
    return Row(line, dict(zip(columns, map(unguarded, cells), strict=False)))


def _as_csv(cells: Cells) -> str:
    csv.writer(text := io.StringIO()).writerow(cells)
    return text.getvalue().removesuffix("\r\n")
