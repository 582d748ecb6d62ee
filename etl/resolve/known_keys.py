"""Find nodes by any key that they have or had, through the index `known_keys`."""

from collections.abc import Iterable

from more_itertools import chunked

from collegium.graph.browse.fulltext import quoted
from collegium.graph.client import Graph, GraphRow

KEYS_AT_ONCE = 300  # Lucene takes 1,024 terms in a query, and each key is sought in three fields


def find_nodes(graph: Graph, label: str, keys: Iterable[str]) -> list[GraphRow]:
    """Find the nodes with any of these keys. Each row has the `id`, and the other and former `ids`."""
    searches = [" ".join(terms) for terms in chunked(map(quoted, sorted(set(keys))), KEYS_AT_ONCE)]
    return graph.read("resolve/known_keys", label=label, searches=searches) if searches else []


def current_ids(graph: Graph, label: str, ids: Iterable[str]) -> dict[str, str]:
    """Map each former or other id to the id of the one node that is known by it."""
    wanted = set(ids)
    nodes = find_nodes(graph, label, wanted)
    nodes_with: dict[str, set[str]] = {}
    for node in nodes:
        for key in wanted.intersection([node["id"], *node["ids"]]):
            nodes_with.setdefault(key, set()).add(node["id"])
    return {key: found.pop() for key, found in nodes_with.items() if len(found) == 1 and key not in found}
