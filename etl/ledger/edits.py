"""Enter what a user has typed: a lab, a demand, or statements about ties. Call these in one transaction."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice

from collegium.etl.ledger import entries
from collegium.etl.ledger.ends import Ends
from collegium.etl.ledger.entries import DELETED_LABS, Rows, keep_statements, stored_statements
from collegium.etl.ledger.folding import refold
from collegium.etl.ledger.ties import OUTCOMES, Statements
from collegium.etl.link.after_change import follow_tables
from collegium.etl.write.table_writers import changed_by, write_rows
from collegium.graph.client import Graph
from collegium.graph.header import mark_changed
from collegium.reports.loads import PastEdit
from collegium.tables.records import Outcome, Record

SUBJECTS_LISTED = 20


@contextmanager
def entry(graph: Graph, action: str, conference: str | None = None) -> Iterator[str]:
    """Open a ledger entry for one edit and give its id. The entry is finished when the block ends."""
    edit = secrets.token_hex(4)
    entries.begin(graph, edit, [], conference, action)
    yield edit
    entries.finish(graph, edit, {})


def state(graph: Graph, action: str, conference: str | None, said: Statements) -> str:
    """Enter statements that name their ends by id, write their ties, and return the edit's id."""
    with entry(graph, action, conference) as edit:
        for tie, statements in said.items():
            if not statements:
                continue
            mark_changed(graph, [tie.changes])
            keep_statements(graph, edit, tie, statements)
            if tie.cumulative:
                refold(graph, [tie], conference)
            else:
                tie.write(graph, conference, {key: value for key, value, _ in statements})
    return edit


def save(graph: Graph, action: str, kind: str, record: Record) -> str:
    with entry(graph, action) as edit:
        rows = Rows(edit, kind, None, [record.model_copy(update={"id": record.key})], edit=True)
        mark_changed(graph, changed_by(kind))
        entries.keep_rows(graph, rows)
        write_rows(graph, rows)
        follow_tables(graph, ["labs" if kind == DELETED_LABS else kind])
        refold(graph, [OUTCOMES], None)
    return edit


def listed(graph: Graph, last: int, edit: str | None = None) -> list[PastEdit]:
    """List the `last` edits, or the one with this id."""
    found = []
    for row in graph.read("ledger/edits/stored", last=last, id=edit):
        lines = islice(entries.from_parts(row.pop("parts")), SUBJECTS_LISTED)
        subjects = (" / ".join(line.get("key", [line.get("id", "")])) for line in lines)
        found.append(PastEdit(**row, subjects=[*filter(None, subjects)]))
    return found


def purge_demand(graph: Graph, demand: str) -> None:
    """Delete a demand from the graph and the ledger. It is confidential, so no undo brings it back."""
    mark_changed(graph, ["demands", "outcomes"])
    ends = Ends(graph, None)

    def is_about_it(record: Record, turn: int) -> bool:
        named = ends.find("demand", record.demand, turn) if isinstance(record, Outcome) else [record.key]
        return demand in named

    # Outcomes first, since they can name it by a title that only its rows remember.
    for rows in [*entries.stored_rows(graph, ["outcomes"]), *entries.stored_rows(graph, ["demands"])]:
        kept = [record for record in rows.records if not is_about_it(record, rows.turns[0])]
        if len(kept) < len(rows.records):
            entries.keep_rows(graph, replace(rows, records=kept))
    for said in stored_statements(graph, OUTCOMES):
        others = [statement for statement in said.records if statement.key[0] != demand]
        if len(others) < len(said.records):
            keep_statements(graph, said.load, OUTCOMES, others)
    graph.write("ledger/edits/delete_demand", id=demand)
    graph.write("ledger/edits/forget_empty_edits")
