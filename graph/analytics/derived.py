"""What `build` derives inside the graph, in the order in which each step needs the one before.

A load marks the papers and authors that it touches as `stale`. Unless a step starts `afresh`, it redoes only
those and their neighbours, and then PageRank. A mark goes in the transaction that does its work.
"""

from collegium.errors import NotReadyError
from collegium.graph.analytics.pagerank import write_pagerank
from collegium.graph.client import Graph

LONGEST_BYLINE = 100


def label_uncounted(graph: Graph) -> None:
    """Give retracted papers and notices the label by which the answers' queries leave them out."""
    graph.write("analytics/derived/uncounted")


def derive_citations(graph: Graph, *, afresh: bool) -> str:
    if not (papers := graph.ids("analytics/derived/paper_ids")):
        raise NotReadyError("the graph has no papers")
    stale = papers if afresh else graph.ids("analytics/derived/stale_papers")
    graph.write_batches("analytics/derived/papers", stale, doing="Citation counts")
    engine = write_pagerank(graph, "papers", papers)
    return f"counts of {_share(stale, papers)} papers, and PageRank by {engine}"


def derive_authors(graph: Graph, *, afresh: bool) -> str:
    if not (authors := graph.ids("analytics/derived/author_ids")):
        raise NotReadyError("the graph has no authors")
    stale = authors if afresh else graph.ids("analytics/derived/stale_authors", neighbours=False)
    graph.write_batches("analytics/derived/untie", stale)
    graph.write_batches(
        "analytics/derived/coauthors", stale, doing="Co-authors", longest_byline=LONGEST_BYLINE
    )
    graph.write_batches("analytics/derived/affiliations", stale, doing="Affiliations")
    affected = graph.ids("analytics/derived/stale_authors", neighbours=True)
    graph.write_batches("analytics/derived/authors", affected, doing="Authors' records")
    engine = write_pagerank(graph, "authors", authors)
    graph.write_batches(
        "analytics/derived/neighbours", authors, doing="Neighbours"
    )  # it averages the new PageRank
    return f"co-authors and affiliations of {_share(affected, authors)} authors, and PageRank by {engine}"


def _share(some: list[str], whole: list[str]) -> str:
    return f"{len(some):,}" + f" of {len(whole):,}" * (len(some) < len(whole))
