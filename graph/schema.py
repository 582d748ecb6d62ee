"""Bring a graph up to this release's format.

A format version is the number of a file in `cypher/migrations`. A change to `schema.cypher` needs one too,
since the schema is applied only when a migration is due.
"""

from collections.abc import Mapping

from collegium import cypher
from collegium.errors import FormatVersionError, NotReadyError
from collegium.graph.connection import Graph

Migrations = Mapping[int, list[str]]
UNINDEXED = "unindexed"  # marks a store that the importer made, until it has the schema


def shipped_migrations() -> Migrations:
    names = cypher.names("migrations")
    return {int(name.removeprefix("migrations/")[:3]): cypher.statements(name) for name in names}


def format_version(graph: Graph) -> int:
    rows = graph.read("meta/read")
    return int(rows[0]["format_version"]) if rows else 0


def is_partial(graph: Graph) -> bool:
    """Whether a restore has begun and not ended."""
    return bool(graph.read("backup/partial"))


def require_whole(graph: Graph) -> None:
    if is_partial(graph):
        raise NotReadyError(
            "This graph is only partly restored. If the restore was cut short, run `collegium restore` again."
        )


def upgrade(graph: Graph, migrations: Migrations | None = None) -> None:
    migrations = migrations or shipped_migrations()
    stored, latest = format_version(graph), max(migrations)
    if stored > latest:
        raise FormatVersionError(
            f"This graph has format {stored}, and this Collegium knows formats up to {latest}. "
            "The graph was left as it is. Upgrade Collegium to open it."
        )
    require_whole(graph)
    if stored == latest and not graph.read("meta/unindexed"):
        return
    for statement in cypher.statements("schema"):
        graph.write_together([statement], {})
    graph.read("meta/await_indexes")
    graph.write("meta/indexed")
    for version in range(stored + 1, latest + 1):
        # One transaction, so that a migration and its number are stored together or not at all.
        graph.write_together([*migrations[version], cypher.query("meta/set_version")], {"version": version})
