"""Find what a cell of one table refers to in another."""

from collections import defaultdict
from typing import Literal

from collegium.errors import InputError, NotFoundError
from collegium.graph.client import Graph, GraphRow
from collegium.notices import Notice, sentence
from collegium.text import fold


class Lookup:
    """Finds rows by their exact `id`, or else by any of their other values in any letter case."""

    def __init__(self, rows: list[GraphRow]) -> None:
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


def no_single_match(what: str, text: str, ids: list[str], conference: str | None = None) -> Notice:
    """Why a text that found these ids does not name one submission, reviewer, lab, demand or author."""
    if what == "paper":
        return Notice("loads.no_submission", conference=conference, text=text)
    if what == "reviewer":
        code = "loads.several_reviewers" if ids else "loads.no_reviewer"
        return Notice(code, conference=conference, count=len(ids), text=text)
    return Notice("loads.several_matches" if ids else "loads.no_match", what=what, text=text)


def find_one(graph: Graph, what: Literal["demand", "lab"], text: str) -> str:
    """The id of the demand or lab that has this id, or else this title or name."""
    if graph.read(f"named/{what}", id=text):
        return text
    if len(ids := Lookup(graph.read(f"named/{what}_names")).find(text)) != 1:
        raise (InputError if ids else NotFoundError)(sentence(no_single_match(what, text, ids)))
    return ids[0]
