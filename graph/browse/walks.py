"""Fetch, list, search and walk nodes, for many starting points at once.

A label, a filter or an order cannot be a parameter, so these queries are put together here, from the fixed
pieces in `graph.model`. All pass through `_where`, which leaves out what the caller may not see.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from collegium.access import OFFICER, Caller
from collegium.graph.browse import fulltext
from collegium.graph.client import Graph, GraphRow
from collegium.graph.model.declaration import NodeKind, Property
from collegium.graph.model.filters import Filter
from collegium.graph.model.kinds import KINDS
from collegium.graph.model.relationships import CONDITIONS, NATURAL_ORDERS, TIE_BREAKERS

Key = tuple[str, ...]
SPARE_MATCHES = 200  # a search reads this many more, to break ties and to replace hidden nodes
_TEXT = (str, str | None)


@dataclass(frozen=True)
class Step:
    """From a node of the label `origin`, along a relationship that points "out", "in" or "both" ways."""

    origin: str
    type: str
    direction: str


@dataclass(frozen=True)
class NodeSelection:
    """The nodes of a label that pass the filters: all, or those one step from a starting point."""

    label: str
    step: Step | None = None
    filters: tuple[tuple[str, Any], ...] = ()
    words: tuple[str, ...] = ()

    @property
    def kind(self) -> NodeKind:
        return KINDS[self.label]

    @property
    def chosen_filters(self) -> list[Filter]:
        return [filter for filter in self.kind.filters if filter.name in dict(self.filters)]


@dataclass(frozen=True)
class Window:
    """The first `size` nodes in an order, between two places in it."""

    size: int
    order: str | None = None
    descending: bool = False
    after: tuple[Any, ...] | None = None
    before: tuple[Any, ...] | None = None


class Walker:
    """Reads only the nodes that the caller may see, and only the properties declared for them."""

    def __init__(self, graph: Graph, caller: Caller) -> None:
        self._graph, self._caller = graph, caller
        self._entitlements = {"conferences": list(caller.conferences), "demands": caller.has(OFFICER)}

    def fetch(self, label: str, keys: Sequence[Key]) -> list[GraphRow | None]:
        match = f"MATCH {_keyed('n', label)} WHERE {self._where(NodeSelection(label))}"
        first = f"head(COLLECT {{ {match} RETURN {self._node(label)} }})"
        return self._for_each(keys, first, NodeSelection(label))

    def count(self, selection: NodeSelection, starts: Sequence[Key]) -> list[int]:
        return self._for_each(starts, f"COUNT {{ {self._match(selection)} RETURN n }}", selection)

    def pages(self, selection: NodeSelection, window: Window, starts: Sequence[Key]) -> list[list[GraphRow]]:
        """Rows of a `node`, the `tie` that led to it, and its `place` in the order."""
        order = selection.kind.orders[window.order] if window.order else None
        parts = self._order(selection, order)
        if order and order.index and order.type not in _TEXT and window.descending and not selection.step:
            # An index lacks the nodes that have no value. They come last, so a full page has none.
            found = self._pages(selection, window, starts, [self._read(order), *parts[1:]])
            if len(found[0]) == window.size:
                return found
        return self._pages(selection, window, starts, parts)

    def search(self, text: str, labels: Sequence[str], most: int) -> list[GraphRow]:
        """Rows of a `label` and a `node`: the best match first, and of equal ones the most cited."""
        fields = [property.name for property in _served(labels) if property.text == "search"]
        for lucene in fulltext.searches(text, fields):
            if found := self._best(lucene, labels, most, most + SPARE_MATCHES):
                return found
        return []

    def _pages(
        self, selection: NodeSelection, window: Window, starts: Sequence[Key], parts: list[str]
    ) -> list[list[GraphRow]]:
        place, tie = f"[{', '.join(parts)}]", "properties(r)" if selection.step else "null"
        later, earlier, way = ("<", ">", "DESC") if window.descending else (">", "<", "")
        # No index compares lists, so each bound is also put on the first part alone.
        bounds = [f"{part} IS NOT NULL" for part in parts]
        bounds += [f"{parts[0]} {later}= $after[0] AND {place} {later} $after"] * bool(window.after)
        bounds += [f"{parts[0]} {earlier}= $before[0] AND {place} {earlier} $before"] * bool(window.before)
        page = f"""COLLECT {{
            {self._match(selection)} AND {" AND ".join(bounds)}
            WITH * ORDER BY {", ".join(f"{part} {way}" for part in parts)} LIMIT $size
            RETURN {{node: {self._node(selection.label)}, tie: {tie}, place: {place}}} }}"""
        return self._for_each(
            starts, page, selection, size=window.size, after=window.after, before=window.before
        )

    def _best(self, lucene: str, labels: Sequence[str], most: int, limit: int) -> list[GraphRow]:
        """With a limit Lucene skips what cannot be among the best, however common the words are."""
        seen = " OR ".join(f"(n:{label} AND {self._where(NodeSelection(label))})" for label in labels)
        node = self._node(*labels)
        query = f"""
            CALL db.index.fulltext.queryNodes('texts', $lucene, {{limit: $limit}}) YIELD node, score
            WITH collect([node, score]) AS matches
            RETURN size(matches) = $limit AS more, COLLECT {{
                UNWIND matches AS match WITH match[0] AS n, match[1] AS score WHERE {seen}
                WITH n, score ORDER BY score DESC, coalesce(n.citations, 0) DESC, n.id LIMIT $most
                RETURN {{label: head([label IN labels(n) WHERE label IN $labels]), node: {node}}}
            }} AS rows"""
        values = {"lucene": lucene, "labels": list(labels), "most": most, "limit": limit}
        (found,) = self._graph.read_text(query, values | self._entitlements)
        rows: list[GraphRow] = found["rows"]
        return self._best(lucene, labels, most, limit * 10) if found["more"] and len(rows) < most else rows

    def _for_each(
        self, keys: Sequence[Key], value: str, selection: NodeSelection, **values: Any
    ) -> list[Any]:
        query = f"""UNWIND range(0, size($keys) - 1) AS at WITH at, $keys[at] AS key
            RETURN {value} AS value ORDER BY at"""
        values |= {"keys": list(keys), "filter": dict(selection.filters), "words": selection.words}
        values |= {"lucene": _lucene(selection)} | self._entitlements
        return [row["value"] for row in self._graph.read_text(query, values)]

    def _match(self, selection: NodeSelection) -> str:
        """Clauses that find each `n`, and end in a condition."""
        label, where = selection.label, self._where(selection)
        if step := selection.step:
            arrow = "<" * (step.direction == "in") + f"-[r:{step.type}]-" + ">" * (step.direction == "out")
            # Told the label outright, the planner can start from its index, and read all of that.
            return f"MATCH {_keyed('', step.origin)}{arrow}(n) WHERE '{label}' IN labels(n) AND {where}"
        if _lucene(selection):
            index = selection.kind.text_index
            found = f"CALL db.index.fulltext.queryNodes('{index}', $lucene) YIELD node AS n"
            return f"{found} WHERE n:{label} AND {where}"
        # Where few nodes have such an id, the planner can prefer to read the whole label in its order.
        sought = [filter.name for filter in selection.chosen_filters if filter.seeks]
        hints = "".join(f"USING INDEX SEEK n:{label}({name}) " for name in sought)
        return f"MATCH (n:{label}) {hints}WHERE {where}"

    def _node(self, *labels: str) -> str:
        """A map of the properties of `n` that the caller may see."""
        shown = {
            property.name: self._read(property)
            for property in _served(labels)
            if property.audience == "public" or self._caller.sees_addresses
        }
        return "{" + ", ".join(f"{name}: {value}" for name, value in shown.items()) + "}"

    def _read(self, property: Property) -> str:
        return f"n.{property.name if self._caller.has() else property.stand_in or property.name}"

    def _order(self, selection: NodeSelection, order: Property | None) -> list[str]:
        """Expressions that together tell any two rows apart. A missing value counts as the lowest."""
        relationship = selection.step.type if selection.step else ""
        first = NATURAL_ORDERS.get(relationship)
        if order:
            value = self._read(order)
            first = f"toLower(coalesce({value}, ''))" if order.type in _TEXT else f"coalesce({value}, -1)"
        key = (f"n.{name}" for name in selection.kind.key)
        return [*filter(None, (first, *key, TIE_BREAKERS.get(relationship)))]

    def _where(self, selection: NodeSelection) -> str:
        kind = selection.kind
        conditions = ["true" if self._caller.has() else kind.visible]
        conditions += [filter.condition for filter in selection.chosen_filters]
        if selection.step and selection.step.type in CONDITIONS:
            conditions.append(CONDITIONS[selection.step.type])
        if selection.words:
            texts = " + ".join(f"coalesce(n.{name}, [])" for name in kind.text)
            conditions.append(
                f"all(word IN $words WHERE any(text IN [] + {texts} WHERE toLower(text) CONTAINS word))"
            )
        return " AND ".join(f"({condition})" for condition in conditions)


def _keyed(variable: str, label: str) -> str:
    values = ", ".join(f"{name}: key[{at}]" for at, name in enumerate(KINDS[label].key))
    return f"({variable}:{label} {{{values}}})"


def _lucene(selection: NodeSelection) -> str:
    return fulltext.containing(selection.words, selection.kind.text)


def _served(labels: Sequence[str]) -> list[Property]:
    return [property for label in labels for property in KINDS[label].served]
