"""The graph's id, format and revisions, which its one `(:Collegium)` node holds.

Each kind of table has a revision, from which a home can tell what has changed since a build.
"""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass

from collegium.errors import NotReadyError
from collegium.graph.client import Graph
from collegium.notices import Notice

# Beside the kinds of table, these have revisions too.
CAREER_BREAKS = "career breaks"
EDITS = "edits"  # by a user's own Cypher or another client, which can change anything and marks no node
PREFIX = "revision_"


@dataclass(frozen=True)
class Header:
    id: str  # it ties a home's models to the graph
    format_version: int  # 0 if Collegium has never opened the graph
    sample: bool
    partial: bool  # a restore has begun and not ended
    unindexed: bool  # the importer made the store, and it lacks its schema
    revisions: dict[str, str]  # of the kinds that have ever changed
    last_change: frozenset[str]  # as `Graph.last_change` gave it then

    def require_whole(self) -> None:
        if self.partial:
            raise NotReadyError(Notice("backups.partly_restored"))


def read_header(graph: Graph) -> Header:
    """On a cluster, every later read sees all that anyone had written before this one."""
    rows, last_change = graph.read_latest("meta/read")
    stored = rows[0]["header"] if rows else {}
    return Header(
        stored.get("id", ""),
        stored.get("format_version", 0),
        stored.get("sample", False),
        stored.get("restoring", False),
        stored.get("unindexed", False),
        {name.removeprefix(PREFIX): value for name, value in stored.items() if name.startswith(PREFIX)},
        last_change,
    )


def mark_changed(graph: Graph, kinds: Iterable[str]) -> None:
    """Call this before writing the change, so that an interrupted change is noticed too."""
    # Random and not counted, so that a graph restored from a backup cannot reach a revision twice.
    if revisions := {PREFIX + kind: secrets.token_hex(8) for kind in kinds}:
        graph.write("meta/mark_changed", revisions=revisions)


def restore_revisions(graph: Graph, revisions: dict[str, str]) -> None:
    """Restore the revisions after a change that was undone or changed nothing, so that no step goes stale."""
    former = {PREFIX + kind: revisions.get(kind) for kind in read_header(graph).revisions}
    graph.write("meta/mark_changed", revisions=former)
