"""PageRank of authors and papers on the networks as they stood in a year: by GDS, if the server has it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from collegium.bibliometrics import DAMPING, LONGEST_BYLINE
from collegium.graph.analytics import gds
from collegium.graph.analytics.projections import projection
from collegium.graph.client import Graph, GraphRow
from collegium.ml.stars.networks import ROUNDS, Networks, Ranks

Ranker = Callable[[int, list[str]], Ranks]  # it gives at least what these people's features need


@contextmanager
def by_year(graph: Graph, networks: Networks, until: int, *, exact: bool) -> Iterator[Ranker]:
    """Projecting is the slow part, so it is done once, and each year's projection is cut from that.

    The few people of a build that is not `exact` are not worth it.
    """
    if not (member := exact and gds.member(graph)):
        yield networks.pagerank
        return
    (size,) = graph.read("stars/pagerank/size", longest_byline=LONGEST_BYLINE)
    with projection(member, **size) as whole:
        undirected = ["COAUTHORED"] if networks.has_coauthors(until) else []
        (made,) = member.read(
            "stars/pagerank/project",
            name=whole,
            year=until,
            longest_byline=LONGEST_BYLINE,
            undirected=undirected,
        )
        yield lambda year, _: _by_gds(member, whole, size, until, year) if made["nodes"] else ({}, {})


def _by_gds(graph: Graph, whole: str, size: GraphRow, until: int, year: int) -> Ranks:
    if year == until:
        return _ranks(graph, whole)
    with projection(graph, **size) as name:
        (cut,) = graph.read("stars/pagerank/cut", name=name, whole=whole, year=year)
        return _ranks(graph, name) if cut["relationships"] else ({}, {})


def _ranks(graph: Graph, name: str) -> Ranks:
    (ranks,) = graph.read("stars/pagerank/scores", name=name, damping=DAMPING, rounds=ROUNDS)
    return dict(ranks["authors"]), dict(ranks["papers"])
