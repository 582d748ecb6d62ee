"""Read a database's export that has one record in each row, from text or from a workbook."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from collegium.etl.readers.cleaning.works import tables
from collegium.etl.readers.source import Row, Source, Table, squeeze
from collegium.etl.readers.tables import columns, delimited, workbook
from collegium.etl.readers.tables.columns import HEADER_WITHIN, Grid, GridRow, without_empty_rows
from collegium.notices import Notice

_WHOLE = re.compile(r"(\d{1,3}(?:[,.'\s]\d{3})+|\d+)(?:[.,]00?)?")
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')


@dataclass(frozen=True)
class TableExport:
    fits: Callable[[set[str]], bool]  # given the squeezed headers
    row: Callable[[int, dict[str, str]], Row]
    accession: str = ""  # a late column that a whole row reaches

    def accepts(self, source: Source) -> bool:
        if workbook.accepts(source):
            return any(self._header(grid) for _, grid in workbook.sheets(source))
        return bool(self._delimiter(source))

    def read(self, source: Source) -> Iterator[Table]:
        if not workbook.accepts(source):
            yield from tables(lambda: self._rows(_split(source, self._delimiter(source)), ragged=False))
            return
        for sheet, grid in workbook.sheets(source):
            if self._header(grid):
                yield from self._sheet(source, sheet)

    def _sheet(self, source: Source, sheet: str) -> Iterator[Table]:
        return tables(lambda: self._rows(dict(workbook.sheets(source))[sheet], ragged=True), sheet)

    def _delimiter(self, source: Source) -> str:
        top = [line[:10_000] for line in source.top().splitlines() if line.strip()][:HEADER_WITHIN]
        tried = ((mark, line.split(mark)) for line in top for mark in delimited.DELIMITERS if mark in line)
        return next((delimiter for delimiter, cells in tried if self.fits(set(map(squeeze, cells)))), "")

    def _header(self, grid: Grid) -> list[str]:
        for row in islice(without_empty_rows(grid), HEADER_WITHIN):
            if self.fits(set(header := list(map(squeeze, row.cells)))):
                return header
        return []

    def _rows(self, grid: Grid, ragged: bool) -> Iterator[Row]:
        header = self._header(grid)
        needed = header.index(self.accession) + 1 if self.accession in header and not ragged else 0
        for row in without_empty_rows(grid):
            if row.cells and squeeze(row.cells[0]) == header[0] and self._header(iter([row])):
                header = list(map(squeeze, row.cells))  # of another export, joined on
            elif (named := columns.named_row(row, header)).error:
                yield named
            elif (found := len(named.values)) and len(row.cells) < needed:
                yield Row(named.line, error=Notice("formats.few_cells", found=found, cells=len(header)))
            else:
                yield self.row(named.line, {name: _text(cell) for name, cell in named.values.items()})


def _text(cell: object) -> str:
    """A year, a volume or a page as it was before a spreadsheet made "2,019" or "7.0" of it."""
    text = columns.cell_text(cell).replace("\xa0", " ")
    return re.sub(r"\D", "", whole[1]) if (whole := _WHOLE.fullmatch(text)) else text


def _split(source: Source, delimiter: str) -> Grid:
    if delimiter != "\t":
        return delimited.split(source.lines(), delimiter)
    # Databases quote nothing here, so a quotation mark can stay open. A spreadsheet quotes whole cells.
    return (
        GridRow(number, [_unquoted(cell) for cell in line.rstrip("\n").split("\t")])
        for number, line in enumerate(source.lines(), 1)
    )


def _unquoted(cell: str) -> str:
    return match[1].replace('""', '"') if (match := _QUOTED.fullmatch(cell)) else cell
