"""Tell which system's table a file or a sheet holds, by its header and its name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from collegium.errors import InputError
from collegium.etl.readers.conference_systems.export import RowReader, SystemTable
from collegium.etl.readers.conference_systems.notation import is_number, ungrouped
from collegium.etl.readers.source import Row, Source, squeeze
from collegium.etl.readers.tables import columns, grids
from collegium.etl.readers.tables.columns import HEADER_WITHIN, Cells, Grid, cell_text
from collegium.etl.readers.tables.headers import count_usual
from collegium.notices import Notice
from collegium.tables.declarations import CONFERENCE_TABLES, TABLES
from collegium.text import words

# A table is passed over only if its name has none of these words, so that no bid is lost unnoticed.
UNUSED_NAME = r"^(?!.*(bid|conflict|quota|pref|committee))"

_OTHER_NAMES = {
    "first": "firstname givenname",
    "middle": "middleinitial middleinitialoptional",
    "last": "lastname familyname",
    "email": "emailaddress revieweremail metarevieweremail seniormetarevieweremail",
    "paperid": "submissionid",
    "quota": "max",
    "country": "countryregion",
    "track": "trackname",
}
_COLUMNS = {other: name for name, others in _OTHER_NAMES.items() for other in others.split()}
_OWN_HEADERS = [set(TABLES[kind].record.required_columns()) for kind in CONFERENCE_TABLES]


@dataclass(frozen=True)
class ExportLayout:
    """A table that has these `columns`, under a name in which the pattern `named` is found.

    One with a `shape` has no header. Its rows, joined by commas, match that pattern.

    A chair's own spreadsheet can have the same columns. The table is then not the system's if it has the
    column `unless`, a usual header that is not among those `besides`, or no number under `numbered`.

    One with a `refusal` is known, and cannot be loaded as it is.
    """

    columns: str
    reader: RowReader | None
    named: str = ""
    shape: str = ""
    unless: str | None = None
    besides: str | None = None
    numbered: str | None = None
    refusal: Notice | None = None

    def admits(self, header: Cells, rows: list[Cells]) -> bool:
        names = [column(cell) for cell in header]
        if self.unless in names:
            return False
        if self.besides is not None:
            expected = f"{self.columns} {self.besides}".split()
            if count_usual(cell for cell in header if column(cell) not in expected):
                return False
        if self.numbered is None:
            return True
        ids = [cell for row in rows for cell in row[names.index(self.numbered) :][:1] if cell_text(cell)]
        return not ids or any(is_number(cell) for cell in ids)


Layouts = list[tuple[str, ExportLayout]]


def column(header: object) -> str:
    """Normalise a header: "Member #" becomes "member#". HotCRP's "topic: NAME" keeps its spelling."""
    if (text := cell_text(header)).lower().startswith("topic:"):
        return f"topic:{text[6:].strip()}"
    return _COLUMNS.get(key := squeeze(text), key) + "#" * text.rstrip("*: ").endswith("#")


def grid_parts(source: Source, layouts: Layouts) -> Iterator[SystemTable]:
    # A table is passed over only if no system reads it.
    layouts = sorted(layouts, key=lambda listed: listed[1].named == UNUSED_NAME)
    return grids.recognised(source, lambda sheet, grid: _part(source, sheet, grid, layouts))


def _part(source: Source, sheet: str | None, grid: Grid, layouts: Layouts) -> SystemTable | None:
    filled = columns.without_empty_rows(grid)
    top = list(islice(filled, HEADER_WITHIN))
    cells = [row.cells for row in top]
    headers = [[column(cell) for cell in row] for row in cells]
    lines = [",".join(ungrouped(cell_text(cell)) for cell in row).strip(",") for row in cells]
    # A header of someone's own could give the columns in any order. It has no digit, and every row has one.
    first_line = next((line for line in lines if "," in line), "0")
    headed = any(map(_is_own_header, cells)) or not re.search(r"\d", first_line)
    names = [" ".join(words(name)) for name in (sheet, source.stem) if name]
    for system, layout in layouts:
        needed = layout.columns.split()
        if not any(re.search(layout.named, name) for name in names):
            continue
        if layout.shape:
            known_by_name = not (top or sheet) and layout.named != UNUSED_NAME  # an empty file
            fits = known_by_name or any(re.fullmatch(layout.shape, line) for line in lines)
            if fits and not headed:
                return SystemTable(system, source, _rows(chain(top, filled), needed), layout.reader, sheet)
        elif (start := next((i for i, row in enumerate(headers) if {*needed} <= {*row}), None)) is not None:
            if _is_own_header(cells[start]):
                return None
            if not layout.admits(cells[start], cells[start + 1 :]):
                continue
            if layout.refusal:
                raise InputError(layout.refusal)
            body = columns.without_header(chain(top[start + 1 :], filled), cells[start])
            return SystemTable(system, source, _rows(body, headers[start]), layout.reader, sheet)
    return None


def _is_own_header(cells: Cells) -> bool:
    return any(required <= set(map(columns.column_name, cells)) for required in _OWN_HEADERS)


def _rows(grid: Grid, header: list[str]) -> Iterator[Row]:
    for row in grid:
        named = columns.named_row(row, header)
        yield Row(named.line, {name: cell_text(cell) for name, cell in named.values.items()}, named.error)
