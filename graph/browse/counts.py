"""How many nodes have each label, and how many relationships each type.

Neo4j keeps these counts, but gives one without a scan only if the query spells out the name.
"""

from collegium.graph.client import Graph
from collegium.graph.model.kinds import BOOKKEEPING

_HIDDEN = {label for kind in BOOKKEEPING for label in (kind.label, *kind.other_labels)}


def counts(graph: Graph) -> tuple[dict[str, int], dict[str, int]]:
    (used,) = graph.read("meta/names")
    labels = set(used["labels"]) - _HIDDEN
    return _count(graph, "(:{})", sorted(labels)), _count(graph, "()-[:{}]->()", sorted(used["types"]))


def _count(graph: Graph, pattern: str, names: list[str]) -> dict[str, int]:
    parts = [
        f"MATCH {pattern.format(_quoted(name))} WITH count(*) AS count RETURN {at} AS at, count"
        for at, name in enumerate(names)
    ]
    rows = graph.read_text(" UNION ALL ".join(parts), {}) if parts else []
    return {names[row["at"]]: row["count"] for row in rows if row["count"]}


def _quoted(name: str) -> str:
    # Neo4j reads a Unicode escape before anything else, so a backslash must be one itself.
    return "`" + name.replace("\\", r"\u005C").replace("`", "``") + "`"
