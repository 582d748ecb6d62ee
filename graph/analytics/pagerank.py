"""PageRank inside Neo4j: by GDS where the server has it, else by iterated Cypher.

Both solve rank = (1 - damping) + damping * (the shares that neighbours pass on), so their scores agree.
"""

from typing import Literal

from collegium import cypher
from collegium.graph.analytics.projections import projection
from collegium.graph.client import Graph
from collegium.networks import DAMPING
from collegium.notices import Notice, warn

Network = Literal["authors", "papers"]
TOLERANCE = 1e-7
MAX_ITERATIONS = 200


def has_gds(graph: Graph) -> bool:
    return bool(graph.read("meta/gds_functions"))


def write_pagerank(graph: Graph, network: Network, ids: list[str]) -> str:
    """Store `pagerank` on the network's nodes, whose ids are given, and say what computed it."""
    if has_gds(graph):
        by_gds(graph, network)
        return "GDS"
    by_cypher(graph, network, ids)
    return "Cypher"


def by_gds(graph: Graph, network: Network) -> None:
    from graphdatascience import GraphDataScience

    (size,) = graph.read(f"analytics/pagerank/size_{network}")
    with projection(graph, **size) as name, graph.plain_errors():
        gds = GraphDataScience(graph.driver, database=graph.database, arrow=False, show_progress=False)
        query = cypher.query(f"analytics/pagerank/project_{network}")
        projected, _ = gds.graph.project.cypher(query, name=name)
        gds.page_rank.write(
            projected,
            write_property="pagerank",
            relationship_weight_property="weight" if projected.relationship_count() else None,
            damping_factor=DAMPING,
            tolerance=TOLERANCE,
            max_iterations=MAX_ITERATIONS,
        )


def by_cypher(graph: Graph, network: Network, ids: list[str]) -> None:
    for _ in range(MAX_ITERATIONS):
        batches = graph.write_batches(f"analytics/pagerank/step_{network}", ids, damping=DAMPING)
        if all(batch["change"] < TOLERANCE for batch in batches):
            return
    warn(Notice("builds.pagerank_unsettled", network=network, rounds=MAX_ITERATIONS))
