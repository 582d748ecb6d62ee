"""Migrate a graph from each released format to the present one."""

from collegium.graph import schema
from collegium.graph.client import Graph


def upgrade(graph: Graph) -> None:
    schema.upgrade(graph, {6: _to_format_6})


def _to_format_6(graph: Graph) -> None:
    # Imported here, since every command opens the graph and nearly none migrates it.
    from collegium.etl.migrations import format_6

    format_6.migrate(graph)
