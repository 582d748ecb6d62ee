"""Write a load's tables other than `papers`, and keep their rows in the ledger."""

from collegium.etl.intake.contents import Intake
from collegium.etl.intake.rows import ReadRecord
from collegium.etl.ledger import entries
from collegium.etl.ledger.ends import Ends
from collegium.etl.ledger.entries import keep_statements
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.ledger.folding import refusals
from collegium.etl.ledger.ties import PINS, TIES, WITHDRAWN_PAPERS, WITHDRAWN_REVIEWERS, Statement
from collegium.etl.write.careers import write_starts
from collegium.etl.write.table_writers import Written, write_rows
from collegium.graph.client import Graph
from collegium.graph.header import mark_changed
from collegium.notices import Notice, some, warn
from collegium.tables.declarations import ARCHIVES


def write_tables(graph: Graph, intake: Intake, erasures: Erasures, *, keep: bool = True) -> None:
    """Rows of ties, such as bids, are only kept here. They are written when the ledger is folded."""
    tables, conference = intake.tables(erasures), intake.conference
    pins = intake.reading.export.pins

    def write(graph: Graph) -> dict[str, Written]:
        if conference and intake.kinds:
            graph.write("write/committees/conference", name=conference, year=intake.year, load=intake.id)
            _withdraw_left_out(graph, intake, conference)
            graph.write("ledger/set_system", id=intake.id, system=intake.reading.export.system)
        results = {}
        for kind, table in tables.items():
            rows = entries.Rows(intake.id, kind, conference, [entry.record for entry in table])
            if kind == "careers":
                results[kind] = write_starts(graph, intake.id, rows.records)
                continue
            if keep:
                mark_changed(graph, [kind])
                entries.keep_rows(graph, rows)
            if tie := TIES.get(kind):
                results[kind] = Written(refused=refusals(graph, tie, conference, rows.records))
            elif keep or kind != ARCHIVES.name:
                results[kind] = write_rows(graph, rows)
            else:
                results[kind] = Written()  # it refuses no row, and may not fit in one transaction
        if conference and pins:
            results[PINS.name] = _pin(graph, intake.id, conference, pins, erasures)
        return results

    results = write(graph) if keep else graph.transaction(write, keep=False)
    if pinned := results.pop(PINS.name, None):
        intake.tally.loaded[PINS.name] = len(pins) - len(pinned.refused)
        intake.tally.rejections.problems += [pins[at].problem(cause) for at, cause in pinned.refused.items()]
    for kind, written in results.items():
        intake.tally.count(kind, tables[kind], written.refused, written.joins)
    if waiting := results.get("conflicts", Written()).refused:
        # Said apart, so that it is not lost among many rejected rows of less weight.
        causes = some(dict.fromkeys(waiting.values()))
        warn(Notice("loads.waiting_conflicts", count=len(waiting), causes=causes))


def _pin(graph: Graph, load: str, conference: str, pins: list[ReadRecord], erasures: Erasures) -> Written:
    """Enter an export's forced pairs as pins. One that lacks an end is reported, and waits in the ledger."""
    ends, said, refused = Ends(graph, conference), [], dict[int, str]()
    for place, entry in enumerate(pins):
        if erasures and erasures.was_reviewer(entry.record.reviewer, conference):
            refused[place] = Notice("intake.erased")
            continue
        said.append(Statement((entry.record.paper, entry.record.reviewer), "pinned"))
        if cause := ends.refusal(PINS, said[-1]):
            refused[place] = cause
    keep_statements(graph, load, PINS, said)
    return Written(refused=refused)


def _withdraw_left_out(graph: Graph, intake: Intake, conference: str) -> None:
    """Withdraw what an earlier load brought and this export marks as gone."""
    for kind, tie, query in (
        ("submissions", WITHDRAWN_PAPERS, "named/submission_ids"),
        ("reviewers", WITHDRAWN_REVIEWERS, "named/reviewer_names"),
    ):
        if left_out := intake.reading.export.left_out[kind]:
            ids = [key for key in graph.ids(query, conference=conference) if key.lower() in left_out]
            if tie is WITHDRAWN_REVIEWERS:
                ids = graph.ids("reviewers/listings", conference=conference, reviewers=ids)
            keep_statements(graph, intake.id, tie, [Statement((key,), True) for key in ids])
