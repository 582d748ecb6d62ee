"""Find the stored nodes that an id, a former id or a name refers to."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal

from more_itertools import chunked

from collegium.errors import InputError, NotFoundError
from collegium.graph.browse.fulltext import quoted
from collegium.graph.client import Graph, GraphRow
from collegium.notices import Notice, sentence
from collegium.text import fold

KEYS_AT_ONCE = 300  # Lucene takes 1,024 terms in a query, and each key is sought in three fields
MANY_SEARCHES = 10


def find_nodes(graph: Graph, label: str, keys: Iterable[str]) -> list[GraphRow]:
    """Search the index `known_keys`. Each row has a node's `id`, and its other and former `ids`."""
    searches = [" ".join(terms) for terms in chunked(map(quoted, sorted(set(keys))), KEYS_AT_ONCE)]
    if len(searches) > MANY_SEARCHES and graph.read("resolve/none_stored", label=label)[0]["none"]:
        return []  # a first load would spend a tenth of its time on finding nothing
    return graph.read("resolve/known_keys", label=label, searches=searches) if searches else []


def current_ids(graph: Graph, label: str, ids: Iterable[str]) -> dict[str, str]:
    """Map each former or other id to the id of the one node that is known by it."""
    wanted = set(ids)
    nodes = find_nodes(graph, label, wanted)
    nodes_with: dict[str, set[str]] = {}
    for node in nodes:
        for key in wanted.intersection([node["id"], *node["ids"]]):
            nodes_with.setdefault(key, set()).add(node["id"])
    return {key: found.pop() for key, found in nodes_with.items() if len(found) == 1 and key not in found}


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
