"""Copy a whole graph through streams of nodes and of relationships, which refer to nodes by position."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple, TypeVar

from more_itertools import constrained_batches

from collegium.errors import GraphError, InputError
from collegium.graph.client import BATCH_ROWS, Graph, GraphRow
from collegium.graph.values import with_offsets
from collegium.notices import Notice
from collegium.runtime.progress import announce, track

DELETED_NODES = 5_000  # in one transaction
DELETED_RELATIONSHIPS = 25_000
BATCH_BYTES = 4_000_000
READINGS = 3


class DisturbedError(GraphError):
    """Another client changed the graph while it was read."""


class CopiedNode(NamedTuple):
    labels: list[str]
    properties: GraphRow


class CopiedRelationship(NamedTuple):
    source: int
    type: str
    target: int
    properties: GraphRow


Copied = TypeVar("Copied", CopiedNode, CopiedRelationship)


class GraphReader:
    """Read `nodes` to the end before `relationships`. The first node is the one that describes the graph."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph.with_timeout(0)  # which lifts the server's limit
        self._places: dict[str, int] = {}

    def nodes(self) -> Iterator[CopiedNode]:
        for row in self._rows("copying/nodes"):
            self._places[row["element"]] = len(self._places)
            yield CopiedNode(row["labels"], row["properties"])

    def relationships(self) -> Iterator[CopiedRelationship]:
        for row in self._rows("copying/relationships"):
            source, target = self._places.get(row["source"]), self._places.get(row["target"])
            if source is None or target is None:
                raise DisturbedError(Notice("backups.changed_while_read"))
            yield CopiedRelationship(source, row["type"], target, row["properties"])

    def _rows(self, query: str) -> Iterator[GraphRow]:
        for row in self._graph.stream(query):
            for name, offsets in row["offsets"]:
                row["properties"][name] = with_offsets(name, row["properties"][name], offsets)
            yield row


class GraphWriter:
    """Replaces all that the graph holds. Until `finish`, the graph is marked as partial."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._elements: list[str] = [graph.write("copying/begin")[0]["element"]]
        self._relationships = 0

    def clear(self) -> None:
        write = self._graph.write
        while write("copying/delete_relationships", limit=DELETED_RELATIONSHIPS)[0]["deleted"]:
            pass
        while write("copying/delete_nodes", limit=DELETED_NODES, kept=self._elements[0])[0]["deleted"]:
            pass

    def add_nodes(self, nodes: Iterable[CopiedNode]) -> None:
        """Add any node but the first, which is given to `finish`."""
        created = self._graph.write("copying/create_nodes", rows=[[*node] for node in nodes])
        self._elements += (row["element"] for row in created)

    def add_relationships(self, ties: Iterable[CopiedRelationship]) -> None:
        rows = [[self._elements[a], kind, self._elements[b], properties] for a, kind, b, properties in ties]
        self._graph.write("copying/create_relationships", rows=rows)
        self._relationships += len(rows)

    def finish(self, first: CopiedNode) -> None:
        expected = {"nodes": len(self._elements), "relationships": self._relationships}
        if self._graph.read("copying/counts") != [expected]:
            raise GraphError(Notice("backups.changed_while_restored"))
        self._graph.write("copying/finish", properties=first.properties)


def read_undisturbed(graph: Graph, read: Callable[[], None]) -> None:
    """Call `read` until no transaction was committed meanwhile, since Neo4j reads from no snapshot."""
    for attempt in range(READINGS):
        if attempt:
            announce(Notice("backups.reading_again"))
        before = graph.settled_change()
        with suppress(DisturbedError):
            read()
            if graph.last_change() == before:
                return
    raise DisturbedError(Notice("backups.changed_while_read"))


def copy_graph(source: Graph, empty: Graph) -> None:
    """With all indexes and constraints, a user's own too."""
    empty.write("meta/start", version=0)
    reader, writer = GraphReader(source), GraphWriter(empty)
    try:
        first = next(nodes := reader.nodes())
        for batch in track(_batches(nodes), Notice("backups.copying_nodes")):
            writer.add_nodes(batch)
        for ties in track(_batches(reader.relationships()), Notice("backups.copying_relationships")):
            writer.add_relationships(ties)
    except ValueError as error:
        raise InputError(Notice("backups.not_copied", cause=error)) from error
    writer.finish(first)
    for row in (*source.read("copying/constraints"), *source.read("copying/indexes")):
        empty.write_together([row["statement"]], {})
    empty.read("meta/await_indexes")


def _batches(rows: Iterable[Copied]) -> Iterator[tuple[Copied, ...]]:
    return constrained_batches(rows, BATCH_BYTES, BATCH_ROWS, lambda row: len(str(row[-1])), strict=False)
