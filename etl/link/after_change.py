"""Link what a change brought, and remove the nodes that nothing names any more."""

from collections.abc import Collection

from collegium.etl.link.citations import Changes, link_citations
from collegium.etl.link.inventors import link_patents, warn_of_unlinked_patents
from collegium.etl.link.listed_names import link_members
from collegium.graph.analytics.derived import label_uncounted
from collegium.graph.client import Graph


def follow_tables(graph: Graph, kinds: Collection[str], changes: Changes | None = None) -> int:
    """Link after these tables changed, and count new citations. `changes` says which papers did, if known."""
    linked = 0
    if "papers" in kinds or "outputs" in kinds:
        linked = follow_papers(graph, None if "outputs" in kinds else changes)
    elif not {"institutions", "labs", "patents"}.isdisjoint(kinds):
        _unite_submitters(graph)
        link_members(graph)
        link_patents(graph)
    if "labs" in kinds or "patents" in kinds:
        warn_of_unlinked_patents(graph)
    return linked


def follow_papers(graph: Graph, changes: Changes | None = None) -> int:
    """Bring all that rests on the papers up to date, and return the number of new citations."""
    linked = link_citations(graph, changes)[0]
    label_uncounted(graph)
    _unite_submitters(graph)
    link_members(graph)
    _remove_unused(graph)
    graph.write("link/institution_countries")
    link_patents(graph)
    return linked


def _unite_submitters(graph: Graph) -> None:
    """Merge an author who is known only from a submission into the public one with their ORCID."""
    graph.write_batches("write/authors/absorb", [row["pair"] for row in graph.read("link/known_submitters")])


def _remove_unused(graph: Graph) -> None:
    """Delete the venues and institutions that nothing names, as after a merge or an undone load."""
    graph.write("link/prune_venues")
    places = {row["id"]: row for row in graph.stream("link/institutions")}
    used = {key for key, row in places.items() if row["kept"]}.union(graph.ids("link/named_institutions"))
    while above := {parent for key in used & places.keys() for parent in places[key]["parents"]} - used:
        used |= above
    graph.write_batches("write/institutions/delete", list(places.keys() - used))
