"""Enter into the ledger what another client wrote with Cypher, so that no later change folds it away."""

from contextlib import suppress

from collegium.errors import InputError
from collegium.etl.export.rows import table_rows
from collegium.etl.ledger import entries
from collegium.etl.ledger.edits import entry
from collegium.etl.ledger.entries import keep_statements
from collegium.etl.ledger.folding import differences, fold
from collegium.etl.ledger.ties import Statement, Tie, ties_of
from collegium.graph.client import Graph
from collegium.tables.declarations import TABLES

BY_CYPHER = "write with Cypher"


def adopt_strays(graph: Graph, conference: str | None) -> None:
    """Record as an edit whatever another client wrote. Call it before each change."""
    if graph.read("ledger/unfinished"):
        return  # the graph can be behind the ledger, and that is nobody's edit

    def adopt(inside: Graph) -> None:
        adopt_nodes(inside, BY_CYPHER)
        for place in dict.fromkeys([None, conference]):
            adopt_ties(inside, BY_CYPHER, place, removals=False)

    graph.transaction(adopt)


def adopt_nodes(graph: Graph, action: str) -> None:
    """Enter the labs and demands that no entry gave."""
    for kind, label in (("labs", "Lab"), ("demands", "Demand")):
        if ids := set(graph.ids("ledger/strays", label=label)):
            records = []
            for row in (row for row in table_rows(graph, kind) if row.get("id") in ids):
                with suppress(InputError):  # no table could hold it, so it stays as its writer left it
                    records.append(TABLES[kind].record.parse(row))
            if records:
                with entry(graph, action) as edit:
                    entries.keep_rows(graph, entries.Rows(edit, kind, None, records))
                    keys = [record.key for record in records]
                    graph.write_batches("write/stamp", keys, kind=kind, conference="", load=edit)


def adopt_ties(graph: Graph, action: str, conference: str | None, *, removals: bool) -> None:
    """A missing tie counts as removed only with `removals`, since it may have gone with one of its ends."""
    strays: dict[Tie, list[Statement]] = {}
    for tie in ties_of(conference):
        if tie.of_conference == bool(conference) and ((stored := tie.stored(graph, conference)) or removals):
            changed = differences(fold(graph, tie, conference), stored)
            if said := [Statement(key, value) for key, value in changed.items() if removals or key in stored]:
                strays[tie] = said
    if strays:
        with entry(graph, action, conference) as edit:
            for tie, statements in strays.items():
                keep_statements(graph, edit, tie, statements)
