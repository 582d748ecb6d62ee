"""Apply a chair's waivers. A conflict that one covers is stored as CLEARED in place of CONFLICTS_WITH.

A waiver holds the grounds of the conflicts that the chair saw. One that comes to light later has another
ground, and so still bars the pair.
"""

from collegium.graph.client import Graph, GraphRow
from collegium.text import fingerprint


def apply_waivers(graph: Graph, conference: str) -> None:
    rows = graph.read("analytics/waivers/conflicts", conference=conference)
    if wrong := [row["element"] for row in rows if row["cleared"] != _is_covered(row)]:
        graph.write_batches("analytics/waivers/turn", wrong)


def grounds_of(conflict: GraphRow) -> set[str]:
    """What a waiver of this conflict covers: the conflict itself, and the same if it becomes less certain."""
    return {_ground(conflict), _ground(conflict | {"certain": False})}


def is_own_paper(conflict: GraphRow) -> bool:
    """Whether the reviewer is taken for an author, also under another listing."""
    return conflict["rule"] == "own_paper" or '["conflicts.own_paper' in (conflict["notice"] or "")


def can_be_waived(conflict: GraphRow, settled: bool) -> bool:
    """A namesake's paper can be, once the chair has said who the reviewer is. Their own never can."""
    return not is_own_paper(conflict) or (settled and conflict["certain"] is False)


def _is_covered(row: GraphRow) -> bool:
    return _ground(row["conflict"]) in row["grounds"] and can_be_waived(row["conflict"], row["settled"])


def _ground(conflict: GraphRow) -> str:
    """It leaves out years and titles, which a load changes. As a digest, it holds no name to erase."""
    tie = conflict["author"], conflict["institution"]
    return fingerprint(
        conflict["rule"], conflict["certain"] is not False, *(tie if any(tie) else [conflict["reason"]])
    )
