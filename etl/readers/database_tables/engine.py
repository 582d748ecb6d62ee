"""Find a database's table in text or in a workbook, however it was saved, and read its rows."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from more_itertools import peekable

from collegium.etl.readers.cleaning import awards, works
from collegium.etl.readers.database_tables.layout import Layout, header_key
from collegium.etl.readers.source import Row, Source, Table
from collegium.etl.readers.tables import delimited, workbook
from collegium.etl.readers.tables.columns import (
    HEADER_WITHIN,
    Cells,
    Grid,
    GridRow,
    cell_text,
    named_row,
    without_empty_rows,
)
from collegium.notices import Notice

_WHOLE = re.compile(r"(\d{1,3}(?:[,.'\s]\d{3})+|\d+)(?:[.,]00?)?")
_EXPONENT = re.compile(r"\d(?:\.\d{1,9})?E\+0[0-4]")  # a larger number has lost digits
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')


def tables(source: Source, layouts: Sequence[Layout]) -> Iterator[Table]:
    if workbook.accepts(source):
        for sheet, grid in workbook.sheets(source):
            for row in islice(grid, HEADER_WITHIN):
                if layout := _layout(row.cells, layouts):
                    yield from _tables(layout, row.cells, partial(_sheet, source, sheet), sheet)
                    break
    elif source.suffix not in delimited.PROSE:
        top = islice(filter(str.strip, source.top().splitlines()), HEADER_WITHIN)
        for line, mark in ((line[:10_000], mark) for line in top for mark in delimited.DELIMITERS):
            if mark in line and (layout := _layout(cells := line.split(mark), layouts)):
                yield from _tables(layout, cells, partial(_split, source, mark, layout.quotes), None)
                return


def _layout(cells: Cells, layouts: Sequence[Layout]) -> Layout | None:
    header = set(map(header_key, cells))
    if "venue" in header or (header & {"lab", "实验室"} and header & {"类别", "成果类型"}):
        return None  # one of the product's own tables, with some of a database's columns
    return next((layout for layout in layouts if layout.fits(header)), None)


def _tables(layout: Layout, header: Cells, grid: Callable[[], Grid], sheet: str | None) -> Iterator[Table]:
    def rows() -> Iterator[Row]:
        yield from layout.kept(_rows(layout, grid(), ragged=sheet is not None))

    if layout.table == "patents":
        return iter([Table("patents", ["number", "title"], rows(), sheet)])
    if layout.table == "outputs":
        return iter([Table("outputs", awards.COLUMNS, rows(), sheet)])
    settled = layout.found_in(set(map(header_key, header)))
    return (replace(table, settled=settled) for table in works.tables(rows, sheet))


def _rows(layout: Layout, grid: Grid, ragged: bool) -> Iterator[Row]:
    """Exports that were joined each bring a header, and some a note above it."""
    rows = peekable(without_empty_rows(grid))
    text = cell_text if layout.table == "patents" else _unformatted
    header: list[str] = []
    titles: set[object] = {*layout.columns["title"]}  # a quick sign of a later header
    width = 0  # of the row before

    def is_header(row: GridRow) -> bool:
        return bool((not header or not titles.isdisjoint(row.cells)) and _layout(row.cells, [layout]))

    def is_cut(row: GridRow) -> bool:
        unreached = layout.reaches and header_key(layout.reaches) in header[len(row.cells) :]
        return bool(unreached or (len(row.cells) < min(width, len(header)) and not rows))

    for row in rows:
        if is_header(row):
            header = list(map(header_key, row.cells))
            fields = layout.reader(header)
            titles.add(fields(dict(zip(header, map(str, row.cells), strict=True)))["title"])
        elif not header or (_is_note(row) and rows and is_header(rows.peek())):
            continue
        elif (named := named_row(row, header)).error:
            yield named
        elif not ragged and is_cut(row):
            yield Row(row.line, error=Notice("formats.few_cells", found=len(row.cells), cells=len(header)))
        else:
            cells = {key: text(cell) for key, cell in named.values.items()}
            yield layout.row(layout, row.line, fields(cells))
        width = len(row.cells)


def _is_note(row: GridRow) -> bool:
    return not row.fault and not any(row.cells[2:])


def _unformatted(cell: object) -> str:
    """A year, a volume or a page as it was before a spreadsheet made "2,019" or "7.0" of it."""
    text = cell_text(cell).replace("\xa0", " ")
    if _EXPONENT.fullmatch(text):
        return cell_text(float(text))
    whole = _WHOLE.fullmatch(text)
    return unicodedata.normalize("NFKC", re.sub(r"\D", "", whole[1])) if whole else text


def _sheet(source: Source, sheet: str) -> Grid:
    return dict(workbook.sheets(source))[sheet]


def _split(source: Source, delimiter: str, quotes: bool) -> Grid:
    if quotes or delimiter != "\t":
        return delimited.split(source.lines(), delimiter)
    # A quotation mark can stay open here. A spreadsheet that saves the file again quotes whole cells.
    return (
        GridRow(number, [_unquoted(cell) for cell in line.rstrip("\n").split("\t")])
        for number, line in enumerate(source.lines(), 1)
    )


def _unquoted(cell: str) -> str:
    return match[1].replace('""', '"') if (match := _QUOTED.fullmatch(cell)) else cell
