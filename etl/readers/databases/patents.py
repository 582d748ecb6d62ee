"""Exports of Lens, Google Patents and Chinese patent databases, each read as a `patents` table."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from collegium.etl.readers.source import Row, Source, Table, squeeze
from collegium.etl.readers.tables import grids
from collegium.etl.readers.tables.columns import HEADER_WITHIN, Cells, Grid, named_row, without_header
from collegium.etl.resolve.authors.names import PARTICLES
from collegium.tables.cells import split_list
from collegium.tables.records import is_blank
from collegium.text import HAN, fold, has_han, word_lists, words

Values = dict[str, object]
_HEADERS = word_lists(__file__, "patents.toml")
_AFTER_A_COMMA = (
    r"(?:ltd|limited|inc|incorporated|llc|l\.?l\.?c|l\.?p|co|corp|s\.?a|n\.?v|plc|jr|sr|the|лтд|инк)"
)
_BETWEEN_CHINESE = re.compile(f"[、,，|]|(?<=[{HAN}]{{2}}) +(?=[{HAN}]{{2}})")
_BETWEEN_NAMES = re.compile(rf", (?!{_AFTER_A_COMMA}\.?(?:,|$))", re.I)


@dataclass(frozen=True)
class _PatentExport:
    convert: Callable[[Values], Values]
    signs: list[str]  # a header has one of these
    columns: dict[str, list[str]]  # each column's headers; the first of them that has a value counts

    def fits(self, cells: Cells) -> bool:
        headers = set(map(_header, cells))
        if headers & {"实验室", "lab"} and headers & {"类别", "成果类型"}:
            return False  # an outputs table, with the numbers of the patents among them
        return all(headers.intersection(needed) for needed in (self.signs, self.columns["title"]))

    def read(self, row: Row) -> Row:
        found: Values = {}
        for name, headers in self.columns.items():
            if filled := [header for header in headers if not is_blank(row.values.get(header))]:
                found[name] = row.values[filled[0]]
        return row if row.error else Row(row.line, self.convert(found))


def _lens(values: Values) -> Values:
    family = [key for name in ("lens", "family") for key in split_list(values.pop(name, ""))]
    inventors = [_surname_first(name) for name in split_list(values.get("inventors", ""))]
    return values | {"family": [f"lens:{key.strip()}" for key in family], "inventors": inventors}


def _surname_first(name: str) -> str:
    """Lens writes "DE LA ROSA MAURUS"."""
    parts = name.split()
    if "," in name or has_han(name) or len(parts) < 2:
        return name
    last = next((at for at, part in enumerate(parts[:-1]) if part.lower() not in PARTICLES), len(parts) - 2)
    spelled = f"{' '.join(parts[: last + 1])}, {' '.join(parts[last + 1 :])}"
    return spelled.title() if name.isupper() else spelled


def _google(values: Values) -> Values:
    def names(cell: object) -> list[str]:
        # Japanese documents repeat each name, in either order.
        listed = [name for part in split_list(cell) for name in _BETWEEN_NAMES.split(part)]
        return list({frozenset(words(name)): name for name in listed}.values())

    return values | {name: names(values.get(name, "")) for name in ("inventors", "applicants")}


def _chinese(values: Values) -> Values:
    inventors = _BETWEEN_CHINESE.sub(";", text) if has_han(text := str(values.get("inventors", ""))) else text
    applicants = re.sub("[、|]", ";", str(values.get("applicants", "")))
    # Such as "2012.01.16 DE 202012000389.5". Those with the same priorities are one family.
    priorities = sorted("".join(words(priority)) for priority in split_list(values.pop("priorities", "")))
    family = [f"priority:{'+'.join(priorities)}"] if re.search(r"\d{5}", "".join(priorities)) else []
    applications = split_list(values.pop("application", "")) + split_list(values.pop("parent", ""))
    people = {"inventors": inventors, "applicants": applicants}
    return values | people | {"family": family, "applications": applications}


_EXPORTS = [
    _PatentExport(_lens, **_HEADERS["lens"]),
    _PatentExport(_google, **_HEADERS["google"]),
    _PatentExport(_chinese, **_HEADERS["chinese"]),
]


def accepts(source: Source) -> bool:
    return grids.accepts(source) and any(_table(*sheet) for sheet in grids.read_grids(source))


def read(source: Source) -> Iterator[Table]:
    return (table for sheet in grids.read_grids(source) if (table := _table(*sheet)))


def _table(sheet: str | None, grid: Grid) -> Table | None:
    for row in islice(grid, HEADER_WITHIN):
        if export := next((known for known in _EXPORTS if known.fits(row.cells)), None):
            headers = [_header(cell) for cell in row.cells]
            # Lens exports scholarly works too, under much the same header.
            if set(headers).isdisjoint(export.columns["number"]):
                return None
            rows = (export.read(named_row(cells, headers)) for cells in without_header(grid, row.cells))
            return Table("patents", ["number", "title"], rows, sheet)
    return None


def _header(cell: object) -> str:
    return squeeze(fold(str(cell)[:100]))
