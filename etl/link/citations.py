"""Turn papers' references into CITES relationships.

A reference is a paper's id or a DOI. One from Web of Science or Scopus also links by first author, year,
volume and page. It links to nothing if it fits several papers, or a paper from over three years after the
citing one. Works outside the graph get no node, but a paper keeps all its references, so that a later load
can link them.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from more_itertools import chunked

from collegium.etl.resolve.papers.citation_keys import HASHED, CitationTargets, keys_of
from collegium.etl.resolve.papers.plan import Plan
from collegium.graph.analytics.derived import paper_count
from collegium.graph.client import BATCH_ROWS, Graph, GraphRow
from collegium.notices import Notice

MOST_CHANGED = 0.2  # of all papers; past it, nearly every paper cites one of them


@dataclass
class Changes:
    """The papers that a load writes, and the keys by which references could name them before."""

    papers: set[str] = field(default_factory=set)
    keys: set[str] = field(default_factory=set)

    def note(self, graph: Graph, plan: Plan) -> None:
        """Call this before the plan is written."""
        ids = {paper.id for paper in plan.changed}.union(
            plan.survivors, filter(None, plan.survivors.values())
        )
        self.papers |= ids
        self.keys |= _keys(graph, ids) if paper_count(graph) else set()


def link_citations(graph: Graph, changes: Changes | None = None) -> tuple[int, int]:
    """Link all references, or those that `changes` can affect. Count the citations made and removed."""
    if changes and not changes.papers:
        return 0, 0
    citing: Iterable[GraphRow] = graph.stream("link/citations/references", ids=None, keys=None)
    keys = None
    if changes and len(changes.papers) < MOST_CHANGED * paper_count(graph):
        citing = _affected(graph, changes)
        keys = {key: True for paper in citing for key in (*paper["keys"], *(paper["fallbacks"] or ()))}
        if any(key.startswith(HASHED) for key in keys):  # Neo4j cannot tell whose hash it is
            keys = None
    targets = CitationTargets(graph.stream("link/citations/citation_targets", keys=keys))
    links, outdated = [], []
    for paper in citing:
        found = targets.cited(paper["keys"], paper["fallbacks"], paper["year"])
        links += [{"citing": paper["id"], "cited": cited} for cited in found - {paper["id"], *paper["cited"]}]
        outdated += [{"citing": paper["id"], "cited": cited} for cited in set(paper["cited"]) - found]
    graph.write_batches("link/citations/uncite", outdated)
    graph.write_batches("link/citations/citations", links, doing=Notice("loads.linking_citations"))
    return len(links), len(outdated)


def _affected(graph: Graph, changes: Changes) -> list[GraphRow]:
    keys = changes.keys | changes.papers | _keys(graph, changes.papers)
    ids = dict.fromkeys(changes.papers, True)
    return graph.read("link/citations/references", ids=ids, keys=dict.fromkeys(keys, True))


def _keys(graph: Graph, papers: Iterable[str]) -> set[str]:
    batches = (graph.read("link/citations/some_targets", ids=batch) for batch in chunked(papers, BATCH_ROWS))
    return {key for batch in batches for paper in batch for key in keys_of(paper)}
