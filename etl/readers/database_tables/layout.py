"""What `layouts.toml` declares of a database's table, and the cells of a row by that declaration."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from more_itertools import map_reduce

from collegium.etl.readers.source import Row, squeeze
from collegium.etl.readers.tables import headers
from collegium.etl.readers.tables.columns import column_name
from collegium.tables.values.placeholders import is_placeholder
from collegium.text import fold

Fields = defaultdict[str, str]  # a row's text by field, which is empty where the row has none


def header_key(cell: object) -> str:
    return squeeze(fold(str(cell or "")[:100]))


@dataclass(frozen=True)
class Layout:
    """The top of `layouts.toml` describes the declared attributes."""

    source: str
    signs: list[str]
    columns: dict[str, list[str]]
    row: Callable[["Layout", int, Fields], Row]
    kept: Callable[[Iterator[Row]], Iterator[Row]] = iter  # for rows that depend on one another
    table: str = "papers"
    ids: dict[str, str] = field(default_factory=dict)
    types: dict[str, str] = field(default_factory=dict)
    reaches: str = ""
    quotes: bool = True

    @cached_property
    def _signs(self) -> list[set[str]]:
        return [set(_keys(sign)) for sign in self.signs]

    @cached_property
    def _columns(self) -> dict[str, list[list[str]]]:
        return {name: list(map(_keys, choices)) for name, choices in self.columns.items()}

    def fits(self, header: set[str]) -> bool:
        needed = ("title", "number") if self.table == "patents" else ("title",)
        return any(sign <= header for sign in self._signs) and all(self._has(name, header) for name in needed)

    def _has(self, name: str, header: set[str]) -> bool:
        return any(not header.isdisjoint(keys) for keys in self._columns[name])

    def found_in(self, header: set[str]) -> frozenset[str]:
        return frozenset(name for name in self.columns if self._has(name, header))

    def reader(self, header: Sequence[str]) -> Callable[[Mapping[str, str]], Fields]:
        """A column that the user has added or renamed, such as Abstract, keeps its usual meaning."""
        declared = {name: self._columns[name] for name in self.found_in(set(header))}
        columns = _usual(sorted(filter(None, header))) | declared

        def fields(cells: Mapping[str, str]) -> Fields:
            found = defaultdict(str, cells)
            for name, choices in columns.items():
                texts = ("; ".join(_values(cells, keys, name)) for keys in choices)
                found[name] = next(filter(None, texts), "")
            return found

        return fields


def _usual(header: list[str]) -> dict[str, list[list[str]]]:
    """The columns that these headers would be in a user's own table."""
    columns = map_reduce(
        sorted(header, key=lambda key: key != column_name(key)), column_name, lambda key: [key]
    )
    for name in ("year", "venue", "abstract", "keywords", "doi"):
        patterns = headers.usual_headers("papers")[name]
        columns.setdefault(
            name, [[key] for usual in patterns for key in header if headers.fits(usual, key)][:1]
        )
    columns.setdefault("authors", [[key] for key in header if headers.byline_part(key) == ("", "name")])
    return dict(columns)


def _values(cells: Mapping[str, str], keys: list[str], name: str) -> Iterator[str]:
    return (cells[key] for key in keys if not is_placeholder(cells.get(key), name))


def _keys(joined: str) -> list[str]:
    return list(map(header_key, joined.split(" + ")))
