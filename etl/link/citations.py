"""Turn the reference keys that papers keep into CITES relationships."""

from collegium.etl.resolve.papers.citation_keys import CitationTargets
from collegium.graph.client import Graph
from collegium.notices import Notice


def link_citations(graph: Graph) -> int:
    """Bring the links of papers from any load up to date, and return the number of new ones."""
    targets = CitationTargets(graph.stream("link/citations/citation_targets"))
    links, outdated = [], []
    for paper in graph.stream("link/citations/references"):
        found = targets.cited(paper["keys"], paper["fallbacks"])
        links += [{"citing": paper["id"], "cited": cited} for cited in found - {paper["id"], *paper["cited"]}]
        outdated += [{"citing": paper["id"], "cited": cited} for cited in set(paper["cited"]) - found]
    graph.write_batches("link/citations/uncite", outdated)
    graph.write_batches("link/citations/citations", links, doing=Notice("loads.linking_citations"))
    return len(links)
