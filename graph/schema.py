"""Bring a graph up to this release's format.

A format version is the number of a file in `cypher/migrations`. A change to `schema.cypher` needs one too,
since the schema is applied only when a migration is due.
"""

from collections.abc import Mapping

from collegium import cypher
from collegium.errors import FormatVersionError
from collegium.graph.connection import Graph
from collegium.graph.header import read_header

Migrations = Mapping[int, list[str]]


def shipped_migrations() -> Migrations:
    names = cypher.names("migrations")
    return {int(name.removeprefix("migrations/")[:3]): cypher.statements(name) for name in names}


def upgrade(graph: Graph, migrations: Migrations | None = None) -> None:
    migrations = migrations or shipped_migrations()
    header = read_header(graph)
    stored, latest = header.format_version, max(migrations)
    if stored > latest:
        raise FormatVersionError(
            f"This graph has format {stored}, and this Collegium knows formats up to {latest}. "
            "The graph was left as it is. Upgrade Collegium to open it."
        )
    header.require_whole()
    if stored == latest and not header.unindexed:
        return
    for statement in cypher.statements("schema"):
        graph.write_together([statement], {})
    graph.read("meta/await_indexes")
    graph.write("meta/indexed")
    for version in range(stored + 1, latest + 1):
        # One transaction, so that a migration and its number are stored together or not at all.
        graph.write_together([*migrations[version], cypher.query("meta/set_version")], {"version": version})
