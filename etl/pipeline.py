"""A load, from the records that were read to their nodes.

1. `intake/` has read the files, with `readers/`, and checked their records.
2. `Intake.plans` has `resolve/` decide which records are one paper, and gives plans of them.
3. `write/` stores each plan, with the venues, institutions and authors that `resolve/` finds for it, and then
   the other tables. It keeps every record in the `ledger/`, for undoing.
4. `link/` joins records to each other, as citations do. Bids and pins are derived again from the ledger.

Every step can be repeated, so a load that was cut short is finished by running it again.
"""

from dataclasses import replace

from more_itertools import consume

from collegium.etl.intake.contents import Intake
from collegium.etl.ledger import entries
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.ledger.folding import refold
from collegium.etl.ledger.ties import ties_of
from collegium.etl.ledger.venue_folding import settle_venues
from collegium.etl.link.after_change import follow_tables
from collegium.etl.link.citations import Changes
from collegium.etl.resolve.authors import additions
from collegium.etl.write import bulk
from collegium.etl.write.papers import PAPERS_AT_ONCE, write_papers
from collegium.etl.write.tables import write_tables
from collegium.graph.client import Graph
from collegium.graph.header import read_header, restore_revisions
from collegium.graph.server.process import Server
from collegium.reports.loads import LoadReport


def load(graph: Graph, intake: Intake, erasures: Erasures, server: Server | None) -> LoadReport:
    """`server` is given if the graph is the home's own. Only then can a large first load use the importer."""
    intake.complete(graph)
    if not intake.kinds:
        return intake.tally.report
    repeat, revisions = entries.is_last_change(graph, intake.id), read_header(graph).revisions
    mending = intake.id in (unfinished := graph.ids("ledger/unfinished"))
    entries.begin(graph, intake.id, erasures.redact(intake.files), intake.conference)

    citations, changes = 0, Changes()  # the importer links its papers itself, and so notes none
    in_bulk = server and bulk.suits(graph, intake.paper_count)
    if server and in_bulk:
        plans = intake.plans(graph, erasures, bulk.PAPERS_AT_ONCE, stored=False)
        citations = bulk.write_in_bulk(graph, server, intake.id, plans)
    else:
        adding = not mending and additions.suits(graph, intake.paper_count)
        for plan in intake.plans(graph, erasures, PAPERS_AT_ONCE):
            changes.note(graph, plan)
            write_papers(graph, plan, mending=mending, adding=adding)
    write_tables(graph, intake, erasures)
    if mending:  # the first try may have replaced a byline, and stopped before it removed its former authors
        graph.write_batches("write/authors/prune", graph.ids("write/authors/without_papers"))

    settle_venues(graph)
    citations += follow_tables(graph, intake.kinds, None if unfinished else changes)
    refold(graph, ties_of(intake.conference), intake.conference)
    if repeat:
        restore_revisions(graph, revisions)
    report = replace(intake.tally.report, id=intake.id, new_citations=citations)
    entries.finish(graph, intake.id, report.loaded, len(report.rejected))
    return report


def dry_run(graph: Graph, intake: Intake, erasures: Erasures) -> LoadReport:
    """Report what the load would do. Its plans are not written, and its other tables are rolled back."""
    intake.complete(graph)
    consume(intake.plans(graph, erasures, PAPERS_AT_ONCE))
    write_tables(graph, intake, erasures, keep=False)
    return replace(intake.tally.report, dry_run=True)
