"""What `build` derives inside the graph, in the order in which each step needs the one before.

A load marks the papers and authors that it touches as `stale`. Unless a step starts `afresh`, it redoes only
those and their neighbours, and then PageRank. The transaction that redoes a node removes its mark.
PageRank is of the whole graph, and so stays exact.
"""

from collegium.bibliometrics import LONGEST_BYLINE
from collegium.errors import NotReadyError
from collegium.graph.analytics.pagerank import write_pagerank
from collegium.graph.client import Graph
from collegium.notices import Notice
from collegium.tables.work_types import UNCOUNTED


def label_uncounted(graph: Graph) -> int:
    """Give what is retracted or no research paper the label by which the answers' queries leave it out.

    Returns the number of papers that gained or lost the label.
    """
    return int(graph.write("analytics/derived/uncounted", types=list(UNCOUNTED))[0]["changed"])


def paper_count(graph: Graph) -> int:
    return int(graph.read("analytics/derived/paper_count")[0]["papers"])


def derive_citations(graph: Graph, *, afresh: bool) -> str:
    if not (papers := paper_count(graph)):
        raise NotReadyError(Notice("builds.no_papers"))
    stale = graph.ids("analytics/derived/paper_ids" if afresh else "analytics/derived/stale_papers")
    graph.write_batches("analytics/derived/papers", stale, doing=Notice("builds.counting_citations"))
    engine = write_pagerank(graph, "papers")
    return Notice("builds.citations_done", papers=_share(stale, papers), engine=engine)


def derive_authors(graph: Graph, *, afresh: bool) -> str:
    if not (authors := graph.ids("analytics/derived/author_ids")):
        raise NotReadyError(Notice("builds.no_authors"))
    stale = authors if afresh else graph.ids("analytics/derived/stale_authors", neighbours=False)
    graph.write_batches(
        "analytics/derived/coauthors",
        stale,
        doing=Notice("builds.finding_coauthors"),
        longest_byline=LONGEST_BYLINE,
        afresh=afresh,
    )
    graph.write_batches("analytics/derived/affiliations", stale, doing=Notice("builds.finding_affiliations"))
    affected = authors if afresh else graph.ids("analytics/derived/stale_authors", neighbours=True)
    graph.write_batches("analytics/derived/authors", affected, doing=Notice("builds.counting_records"))
    engine = write_pagerank(graph, "authors")
    # This comes last, since it averages the new PageRank.
    graph.write_batches("analytics/derived/neighbours", authors, doing=Notice("builds.counting_neighbours"))
    return Notice("builds.authors_done", authors=_share(affected, len(authors)), engine=engine)


def _share(part: list[str], whole: int) -> str:
    if len(part) < whole:
        return Notice("builds.affected", count=len(part))
    return f"{len(part):,}"
