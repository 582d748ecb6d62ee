"""Give a new graph its schema, and bring a released one up to this release's format.

A new index in `model` needs a new format, since a stored graph gets its indexes only with a migration.
"""

from collections.abc import Callable, Mapping
from functools import partial

from collegium.errors import FormatVersionError
from collegium.graph.client import Graph
from collegium.graph.header import read_header
from collegium.graph.model.indexes import index_statements
from collegium.notices import Notice

Migration = Callable[[Graph], object]

FIRST_FORMAT = 5  # of the first release
FORMAT = 6


def upgrade(graph: Graph, migrations: Mapping[int, Migration] = {}) -> None:
    """`migrations` are by the format that each leads to. A graph that this release made needs none."""
    header = read_header(graph)
    stored, latest = header.format_version, max([FORMAT, *migrations])
    if stored > latest:
        raise FormatVersionError(Notice("nodes.newer_format", stored=stored, latest=latest))
    if 0 < stored < FIRST_FORMAT:
        raise FormatVersionError(Notice("nodes.unreleased_format", stored=stored))
    header.require_whole()
    if stored == latest and not header.unindexed:
        return
    for statement in index_statements():
        graph.write_together([statement], {})
    graph.read("meta/await_indexes")
    graph.write("meta/indexed")
    if not stored:
        graph.write("meta/start", version=latest)
        return
    for version in range(stored + 1, latest + 1):
        # One transaction, so that a migration and its number are stored together or not at all.
        graph.transaction(partial(_migrate, migrations[version], version))


def _migrate(migration: Migration, version: int, graph: Graph) -> None:
    migration(graph)
    graph.write("meta/set_version", version=version)
