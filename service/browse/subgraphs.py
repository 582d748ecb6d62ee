"""Read a part of the graph as numbered nodes and edges, with the properties that were asked for."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from more_itertools import chunked
from neo4j.graph import Node, Path, Relationship

from collegium.errors import InputError, NotFoundError
from collegium.graph.client import Graph, Row
from collegium.graph.model.labels import main_label
from collegium.notices import some
from collegium.reports.queries import Query
from collegium.service.queries.parameters import bind
from collegium.service.workspace import Workspace

Features = Mapping[str, Sequence[str]]  # the names of properties, by label or by type of relationship
EdgeType = tuple[str, str, str]
NODES_AT_ONCE = 20_000


@dataclass(frozen=True)
class Subgraph:
    """Nodes are in the order of their ids, and an edge holds its ends' places. NaN is an absent value."""

    nodes: dict[str, list[tuple[str, list[float]]]]
    edges: dict[EdgeType, list[tuple[int, int, list[float]]]]


def returned(
    workspace: Workspace, query: Query, parameters: Mapping[str, object], features: Features
) -> Subgraph:
    """What a local user's query returns, also inside lists and maps. A relationship brings its ends."""
    graph, names = workspace.graph, _properties(features)
    rows = graph.run_as_typed(query.text, bind(workspace, query, parameters), write=False)
    entities = {*_entities(rows)}
    if not entities:
        raise NotFoundError("The query returned no node, relationship or path.")
    edges: list[Row] = [
        {
            "source": each.start_node.element_id,
            "type": each.type,
            "target": each.end_node.element_id,
            "values": [*map(each.get, names)],
        }
        for each in entities
        if isinstance(each, Relationship) and each.start_node is not None and each.end_node is not None
    ]
    elements = [each.element_id for each in entities if isinstance(each, Node)]
    return _numbered(graph, elements, edges, features)


def labelled(
    workspace: Workspace, labels: Sequence[str], types: Sequence[str], features: Features
) -> Subgraph:
    """Without retracted papers and notices. A node with several of the labels goes under the first."""
    graph, labels, types = workspace.graph, _listed(labels), _listed(types)
    edges = graph.read("browse/subgraphs/edges", labels=labels, types=types, properties=_properties(features))
    found = _numbered(graph, graph.ids("browse/subgraphs/members", labels=labels), edges, features, labels)
    if absent := [label for label in labels if label not in found.nodes]:
        raise NotFoundError(f"No node has the label {some(absent)}. `collegium stats` lists the labels.")
    if absent := sorted({*types} - {kind for _, kind, _ in found.edges}):
        raise NotFoundError(f"No {some(absent)} joins two nodes with the labels {some(labels)}.")
    return found


def _numbered(
    graph: Graph, elements: list[str], edges: list[Row], features: Features, labels: Sequence[str] = ()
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
        label = next((each for each in labels if each in row["labels"]), None) or main_label(row["labels"])
        places[row["element"]] = label, len(found.nodes[label])
        found.nodes[label].append((row["id"], numbers.of(label, row["values"])))
    for edge in edges:
        if edge["source"] in places and edge["target"] in places:
            (source, start), (target, end) = places[edge["source"]], places[edge["target"]]
            values = numbers.of(edge["type"], edge["values"])
            found.edges[source, edge["type"], target].append((start, end, values))
    numbers.require_all()
    return Subgraph(
        dict(sorted(found.nodes.items())), {key: sorted(found.edges[key]) for key in sorted(found.edges)}
    )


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
                raise InputError(f"{owner}.{name} is not a number, so it cannot be a feature.")
        return numbers

    def require_all(self) -> None:
        if unseen := sorted(f"{owner}.{name}" for owner, name in self._unseen):
            raise NotFoundError(
                f"Nothing in this subgraph has {some(unseen)}. Check the spelling, or run `collegium build`."
            )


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
    """One name is a sequence of strings too, as far as a type checker can tell."""
    return [names] if isinstance(names, str) else list(names)
