"""PageRank inside Neo4j: by GDS where the server has it, else by iterated Cypher.

Both solve rank = (1 - damping) + damping * (the shares that neighbours pass on), so their scores agree.
"""

from typing import Literal

from collegium.bibliometrics import DAMPING
from collegium.graph.analytics import gds
from collegium.graph.analytics.projections import projection
from collegium.graph.client import Graph
from collegium.notices import Notice, warn

Network = Literal["authors", "papers"]
TOLERANCE = 1e-7
MAX_ITERATIONS = 200


def write_pagerank(graph: Graph, network: Network) -> str:
    """Store `pagerank` on the network's nodes, and say what computed it."""
    if member := gds.member(graph):
        by_gds(member, network)
        # A secondary hands its writes to the leader, and knows no bookmark of them.
        graph.read_latest("meta/read")
        return "GDS"
    by_cypher(graph, network)
    return "Cypher"


def by_gds(member: Graph, network: Network) -> None:
    (size,) = member.read(f"analytics/pagerank/size_{network}")
    with projection(member, **size) as name:
        (made,) = member.read(f"analytics/pagerank/project_{network}", name=name)
        if made["nodes"]:
            member.write(
                "analytics/pagerank/write",
                name=name,
                weight="weight" if made["relationships"] else None,
                damping=DAMPING,
                tolerance=TOLERANCE,
                rounds=MAX_ITERATIONS,
            )


def by_cypher(graph: Graph, network: Network) -> None:
    """It starts from the stored values, so it settles sooner after a small change."""
    ids = graph.ids("analytics/derived/author_ids" if network == "authors" else "analytics/derived/paper_ids")
    for _ in range(MAX_ITERATIONS):
        batches = graph.write_batches(f"analytics/pagerank/step_{network}", ids, damping=DAMPING)
        if all(batch["change"] < TOLERANCE for batch in batches):
            return
    warn(Notice("builds.pagerank_unsettled", network=network, rounds=MAX_ITERATIONS))
