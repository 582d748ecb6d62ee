"""The graph's revision of each kind of table, from which a home can tell what has changed since a build."""

import secrets
from collections.abc import Iterable

from collegium.graph.client import Graph

# Beside the kinds of table, these have revisions too.
CAREER_BREAKS = "career breaks"
EDITS = "edits"  # by a user's own Cypher, which can change anything and marks no node
PREFIX = "revision_"


def mark_changed(graph: Graph, kinds: Iterable[str]) -> None:
    """Call this before writing the change, so that an interrupted change is noticed too."""
    # Random and not counted, so that a graph restored from a backup cannot reach a revision twice.
    if revisions := {PREFIX + kind: secrets.token_hex(8) for kind in kinds}:
        graph.write("meta/mark_changed", revisions=revisions)
