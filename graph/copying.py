"""Copy a whole graph through streams of nodes and of relationships, which refer to nodes by position."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from collegium.errors import GraphError
from collegium.graph.client import Graph, GraphRow
from collegium.graph.values import with_offsets
from collegium.notices import Notice

DELETED_NODES = 5_000  # in one transaction
DELETED_RELATIONSHIPS = 25_000


class CopiedNode(NamedTuple):
    labels: list[str]
    properties: GraphRow


class CopiedRelationship(NamedTuple):
    source: int
    type: str
    target: int
    properties: GraphRow


class GraphReader:
    """Read `nodes` to the end before `relationships`. The first node is the one that describes the graph."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._places: dict[str, int] = {}

    def nodes(self) -> Iterator[CopiedNode]:
        for row in self._rows("copying/nodes"):
            self._places[row["element"]] = len(self._places)
            yield CopiedNode(row["labels"], row["properties"])

    def relationships(self) -> Iterator[CopiedRelationship]:
        for row in self._rows("copying/relationships"):
            source, target = self._places.get(row["source"]), self._places.get(row["target"])
            if source is None or target is None:
                raise GraphError(Notice("backups.changed_while_read"))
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
