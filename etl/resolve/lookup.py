"""Find what a cell of one table refers to in another."""

from collections import defaultdict

from collegium.graph.client import Row
from collegium.text import fold


class Lookup:
    """Rows by their exact `id`, else by any of their other values in any letter case."""

    def __init__(self, rows: list[Row]) -> None:
        self.ids = {row["id"] for row in rows}
        self._by_alias: dict[str, list[str]] = defaultdict(list)
        for row in rows:
            for alias in {fold(value) for value in row.values() if value}:
                self._by_alias[alias].append(row["id"])

    def find(self, text: str) -> list[str]:
        if text in self.ids:
            return [text]
        # A spreadsheet can turn the id 12 into 12.0.
        return self._by_alias.get(fold(text)) or self._by_alias.get(fold(text).removesuffix(".0"), [])


def doubt(what: str, text: str, ids: list[str]) -> str:
    """Why a text that found these ids names no one thing."""
    return (
        f"several {what}s are called {text!r}; give the id of one" if ids else f"there is no {what} {text!r}"
    )
