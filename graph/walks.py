"""Fetch, list, search and walk nodes, for many starting points at once.

A label, a filter or an order cannot be a parameter, so these queries are put together here, from the fixed
pieces in `kinds`. All pass through `_where`, which leaves out what the caller may not see.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from collegium.access import Caller
from collegium.graph.connection import Graph, Row
from collegium.graph.kinds import CONDITIONS, KINDS, NATURAL_ORDERS, entitlements

Key = tuple[str, ...]
INDEXED = ("Author", "Paper", "Venue", "Institution", "Lab", "Output")  # by `names`
_NODE = "n {.*, reference_keys: null, keys: null}"  # without the longest of the loader's lists


@dataclass(frozen=True)
class Step:
    """From a node of the label `origin`, along a relationship that points "out", "in" or "both" ways."""

    origin: str
    type: str
    direction: str


@dataclass(frozen=True)
class Selection:
    """The nodes of a label that pass the filters: all, or those one step from a starting point."""

    label: str
    step: Step | None = None
    filters: tuple[tuple[str, Any], ...] = ()
    words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Window:
    """The first `size` nodes in an order, between two places in it."""

    size: int
    order: str | None = None
    descending: bool = False
    after: tuple[Any, ...] | None = None
    before: tuple[Any, ...] | None = None


class Walker:
    def __init__(self, graph: Graph, caller: Caller) -> None:
        self._graph, self._caller = graph, caller

    def fetch(self, label: str, keys: Sequence[Key]) -> list[Row | None]:
        match = f"MATCH {_keyed('n', label)} WHERE {self._where(Selection(label))}"
        return self._for_each(keys, f"head(COLLECT {{ {match} RETURN {_NODE} }})", Selection(label))

    def count(self, selection: Selection, starts: Sequence[Key]) -> list[int]:
        count = f"COUNT {{ MATCH {_pattern(selection)} WHERE {self._where(selection)} }}"
        return self._for_each(starts, count, selection)

    def pages(self, selection: Selection, window: Window, starts: Sequence[Key]) -> list[list[Row]]:
        """Rows of a `node`, the `tie` that led to it, and its `place` in the order."""
        parts, tie = _order(selection, window.order), "properties(r)" if selection.step else "null"
        # A lone key is compared as it is, so that its index can give the order.
        place, bound = (parts[0], "[0]") if len(parts) == 1 else (f"[{', '.join(parts)}]", "")
        later, earlier, way = ("<", ">", "DESC") if window.descending else (">", "<", "")
        conditions = [
            self._where(selection),
            f"{place} {later} $after{bound}" if window.after else f"{parts[0]} IS NOT NULL",
            f"{place} {earlier} $before{bound}" if window.before else "true",
        ]
        page = f"""COLLECT {{
            MATCH {_pattern(selection)} WHERE {" AND ".join(conditions)}
            WITH * ORDER BY {place} {way} LIMIT $size
            RETURN {{node: {_NODE}, tie: {tie}, place: [{", ".join(parts)}]}} }}"""
        return self._for_each(
            starts, page, selection, size=window.size, after=window.after, before=window.before
        )

    def search(self, lucene: str, labels: Sequence[str], most: int) -> list[Row]:
        """Rows of a `label` and a `node`: the best match first, and of equal ones the best known."""
        seen = " OR ".join(f"(n:{label} AND {self._where(Selection(label))})" for label in labels)
        query = f"""
            CALL db.index.fulltext.queryNodes('names', $lucene) YIELD node AS n, score WHERE {seen}
            WITH n, score ORDER BY score DESC, coalesce(n.citations, 0) DESC, n.id LIMIT $most
            RETURN head([label IN labels(n) WHERE label IN $labels]) AS label, {_NODE} AS node"""
        values = {"lucene": lucene, "labels": list(labels), "most": most}
        return self._graph.read_text(query, values | entitlements(self._caller))

    def _for_each(self, keys: Sequence[Key], value: str, selection: Selection, **values: Any) -> list[Any]:
        query = f"""UNWIND range(0, size($keys) - 1) AS at WITH at, $keys[at] AS key
            RETURN {value} AS value ORDER BY at"""
        values |= {"keys": list(keys), "filter": dict(selection.filters), "words": selection.words}
        return [row["value"] for row in self._graph.read_text(query, values | entitlements(self._caller))]

    def _where(self, selection: Selection) -> str:
        kind = KINDS[selection.label]
        conditions = ["true" if self._caller.has() else kind.visible]
        conditions += [kind.filters[name] for name, _ in selection.filters]
        if selection.step and selection.step.type in CONDITIONS:
            conditions.append(CONDITIONS[selection.step.type])
        if selection.words:
            texts = " + ".join(f"coalesce(n.{name}, [])" for name in kind.text)
            conditions.append(
                f"all(word IN $words WHERE any(text IN [] + {texts} WHERE toLower(text) CONTAINS word))"
            )
        return " AND ".join(f"({each})" for each in conditions)


def _keyed(variable: str, label: str) -> str:
    values = ", ".join(f"{name}: key[{at}]" for at, name in enumerate(KINDS[label].key))
    return f"({variable}:{label} {{{values}}})"


def _pattern(selection: Selection) -> str:
    if not (step := selection.step):
        return f"(n:{selection.label})"
    arrow = "<" * (step.direction == "in") + f"-[r:{step.type}]-" + ">" * (step.direction == "out")
    return f"{_keyed('', step.origin)}{arrow}(n:{selection.label})"


def _order(selection: Selection, order: str | None) -> list[str]:
    """Expressions that together tell any two rows apart."""
    kind, step = KINDS[selection.label], selection.step
    first = kind.orders[order] if order else step and NATURAL_ORDERS.get(step.type)
    # A reviewer and a submission have a conflict for each reason.
    last = "coalesce(r.rule, '') + coalesce(r.reason, '')" if step and step.type == "CONFLICTS_WITH" else None
    return [each for each in (first, *(f"n.{name}" for name in kind.key), last) if each]
