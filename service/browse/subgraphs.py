"""Read a part of the graph as numbered nodes and edges, with the properties that were asked for."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from more_itertools import chunked
from neo4j.graph import Node, Path, Relationship

from collegium.errors import InputError, NotFoundError
from collegium.graph.client import Graph, GraphRow
from collegium.graph.model.kinds import main_label
from collegium.notices import Notice, some
from collegium.reports.queries import CypherQuery
from collegium.service.queries.parameters import bind
from collegium.service.workspace import Workspace

Features = Mapping[str, Sequence[str]]  # the names of properties, by label or by type of relationship
EdgeType = tuple[str, str, str]
NODES_AT_ONCE = 20_000


@dataclass(frozen=True)
class Subgraph:
    """Nodes are in the order of their ids, and an edge holds its ends' positions. NaN is an absent value."""

    nodes: dict[str, list[tuple[str, list[float]]]]
    edges: dict[EdgeType, list[tuple[int, int, list[float]]]]


def returned(
    workspace: Workspace, query: CypherQuery, parameters: Mapping[str, object], features: Features
) -> Subgraph:
    """What a local user's query returns, also inside lists and maps. A relationship brings its ends."""
    graph, names = workspace.graph, _properties(features)
    rows = graph.run_as_typed(query.text, bind(workspace, query, parameters), write=False)
    entities = {*_entities(rows)}
    if not entities:
        raise NotFoundError(Notice("nodes.nothing_returned"))
    edges: list[GraphRow] = [
        {
            "source": entity.start_node.element_id,
            "type": entity.type,
            "target": entity.end_node.element_id,
            "values": [*map(entity.get, names)],
        }
        for entity in entities
        if isinstance(entity, Relationship) and entity.start_node is not None and entity.end_node is not None
    ]
    elements = [entity.element_id for entity in entities if isinstance(entity, Node)]
    return _numbered(graph, elements, edges, features)


def labelled(
    workspace: Workspace, labels: Sequence[str], types: Sequence[str], features: Features
) -> Subgraph:
    """The subgraph of these labels and types, without retracted papers and notices of retraction.

    A node with several of the labels goes under the first.
    """
    graph, labels, types = workspace.graph, _listed(labels), _listed(types)
    edges = graph.read("browse/subgraphs/edges", labels=labels, types=types, properties=_properties(features))
    found = _numbered(graph, graph.ids("browse/subgraphs/members", labels=labels), edges, features, labels)
    if absent := [label for label in labels if label not in found.nodes]:
        raise NotFoundError(Notice("nodes.unknown_label", labels=some(absent)))
    if absent := sorted({*types} - {kind for _, kind, _ in found.edges}):
        raise NotFoundError(Notice("nodes.unknown_type", types=some(absent), labels=some(labels)))
    return found


def _numbered(
    graph: Graph, elements: list[str], edges: list[GraphRow], features: Features, labels: Sequence[str] = ()
) -> Subgraph:
    names = _properties(features)
    if not labels:
        elements = list({*elements, *(edge[end] for edge in edges for end in ("source", "target"))})
    rows = [
        row
        for batch in chunked(elements, NODES_AT_ONCE)
        for row in graph.read("browse/subgraphs/nodes", rows=batch, properties=names)
    ]
    numbers, found = _Numbers(features), Subgraph(defaultdict(list), defaultdict(list))
    places: dict[str, tuple[str, int]] = {}
    for row in sorted(rows, key=lambda row: row["id"]):
        label = next((label for label in labels if label in row["labels"]), None) or main_label(row["labels"])
        places[row["element"]] = label, len(found.nodes[label])
        found.nodes[label].append((row["id"], numbers.of(label, row["values"])))
    for edge in edges:
        if edge["source"] in places and edge["target"] in places:
            (source, start), (target, end) = places[edge["source"]], places[edge["target"]]
            values = numbers.of(edge["type"], edge["values"])
            found.edges[source, edge["type"], target].append((start, end, values))
    numbers.require_all()
    ordered = {key: sorted(found.edges[key]) for key in sorted(found.edges)}
    return Subgraph(dict(sorted(found.nodes.items())), ordered)


class _Numbers:
    """Picks each label's or type's features from the values of all, and notices one that nothing has."""

    def __init__(self, features: Features) -> None:
        names = _properties(features)
        self._places = {
            owner: [(name, names.index(name)) for name in _listed(own)] for owner, own in features.items()
        }
        self._unseen = {(owner, name) for owner, own in self._places.items() for name, _ in own}

    def of(self, owner: str, values: Sequence[object]) -> list[float]:
        numbers = []
        for name, at in self._places.get(owner, ()):
            if (value := values[at]) is None:
                numbers.append(float("nan"))
            elif isinstance(value, int | float):
                numbers.append(float(value))
                self._unseen.discard((owner, name))
            else:
                raise InputError(Notice("nodes.feature_no_number", owner=owner, name=name))
        return numbers

    def require_all(self) -> None:
        if unseen := sorted(f"{owner}.{name}" for owner, name in self._unseen):
            raise NotFoundError(Notice("nodes.unknown_feature", names=some(unseen)))


def _entities(value: object) -> Iterator[Node | Relationship]:
    match value:
        case Node() | Relationship():
            yield value
        case Path():
            yield from value.nodes
            yield from value.relationships
        case dict() | list():
            for item in value.values() if isinstance(value, dict) else value:
                yield from _entities(item)


def _properties(features: Features) -> list[str]:
    return sorted({name for names in features.values() for name in _listed(names)})


def _listed(names: Collection[str]) -> list[str]:
    """Accept a single name too, which a type checker cannot tell from a sequence of names."""
    return [names] if isinstance(names, str) else list(names)
