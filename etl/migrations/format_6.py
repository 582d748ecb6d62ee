"""Bring a graph of format 5, which the first release wrote, to format 6."""

import json

from collegium.etl.ledger.adopting import adopt_nodes, adopt_ties
from collegium.etl.ledger.erase.from_graph import citing, scrub_papers
from collegium.etl.ledger.erase.from_tables import scrub_tables
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.ledger.venue_folding import refold_venues
from collegium.etl.link.citations import link_citations
from collegium.etl.resolve.committees.domains import organisation_domain
from collegium.etl.resolve.papers.plan import PaperPlanner
from collegium.etl.resolve.papers.versions import Version
from collegium.etl.write.institutions import match_again
from collegium.etl.write.papers import write_papers
from collegium.graph.analytics.derived import label_uncounted
from collegium.graph.client import Graph
from collegium.graph.header import mark_changed
from collegium.tables import work_types
from collegium.tables.records import Paper


def migrate(graph: Graph) -> None:
    match_again(graph)  # first, since any other step could derive the institutions without keeping their ids
    _adopt_edits(graph)
    _seclude_submitters(graph)
    forget_placeholders(graph)
    if erasures := Erasures.stored(graph):
        finish_erasing(graph, erasures)
    refold_venues(graph)  # format 5 kept the editions of a conference apart
    retype_papers(graph)


def _adopt_edits(graph: Graph) -> None:
    """Format 5 kept no edits in the ledger. Whatever differs from the loads' rows, or is missing, was one."""
    graph.write("migrations/format_6/number_turns")
    action = "edits from before the upgrade"
    adopt_nodes(graph, action)
    whole = not graph.read("ledger/unfinished")  # or what is missing may be yet to be written
    for conference in [None, *graph.ids("reviewers/conference_names")]:
        adopt_ties(graph, action, conference, removals=whole)


def _seclude_submitters(graph: Graph) -> None:
    """In format 5, what a submission said of its authors left its conference."""
    graph.write("migrations/format_6/seclude_submitters")
    submitters = graph.ids("migrations/format_6/submitters")
    graph.write_batches("write/authors/forget_contacts", submitters, members=False)


def finish_erasing(graph: Graph, erasures: Erasures) -> None:
    """In format 5, an erasure missed bids, conflicts, collaborators and reference lists."""
    scrub_tables(graph, erasures)
    if papers := citing(graph, erasures):
        scrub_papers(graph, erasures, PaperPlanner(graph, papers), papers)


def forget_placeholders(graph: Graph) -> None:
    """Remove the domains of independent researchers, which graphs of format 5 can hold."""
    stored = graph.ids("migrations/format_6/domains")
    if domains := [domain for domain in stored if not organisation_domain(domain)]:
        graph.write("migrations/format_6/forget_domains", domains=domains)


def retype_papers(graph: Graph) -> None:
    """Format 5 took every work but a notice for research."""
    records = graph.stream("migrations/format_6/paper_records")
    if papers := {row["paper"] for row in records if _is_outdated(row["data"])}:
        planner = PaperPlanner(graph, papers)
        for version in [version for version in planner.versions.values() if _is_outdated(version.data)]:
            if (new := Version.of(_retyped(version.paper))).digest != version.digest:
                planner.replace(version, new)
        write_papers(graph, planner.plan())
    linked, unlinked = link_citations(graph)
    if label_uncounted(graph) or linked or unlinked:
        mark_changed(graph, ["papers"])


def _retyped(paper: Paper) -> Paper:
    named = paper.model_copy(update={"type": paper.type and work_types.named(paper.type)})
    return named.model_copy(update=named.settled())


def _is_outdated(data: str) -> bool:
    record = json.loads(data)
    stated = record.get("type") and work_types.named(record["type"])
    kind = work_types.told_by_title(stated, record["title"])
    return kind in work_types.UNCOUNTED and record.get("type") not in work_types.NOTICES
