"""Enter into the ledger what the graph holds without it, so that no later change folds it away.

Other clients can write with Cypher, and graphs of format 5 kept no edits in the ledger.
"""

from contextlib import suppress

from collegium.errors import InputError
from collegium.etl.export.rows import table_rows
from collegium.etl.ledger import entries
from collegium.etl.ledger.edits import entry
from collegium.etl.ledger.entries import keep_statements
from collegium.etl.ledger.folding import differences, fold
from collegium.etl.ledger.ties import Statement, Tie, ties_of
from collegium.etl.write.committees import forget_placeholders
from collegium.etl.write.institutions import match_released
from collegium.graph.client import Graph
from collegium.tables.declarations import TABLES

BY_CYPHER = "write with Cypher"


def adopt_strays(graph: Graph, conference: str | None) -> None:
    """Record as an edit whatever another client wrote. Call it before each change."""
    if graph.read("ledger/unfinished"):
        return  # the graph can be behind the ledger, and that is nobody's edit

    def adopt(inside: Graph) -> None:
        _adopt_nodes(inside, BY_CYPHER)
        for place in dict.fromkeys([None, conference]):
            _adopt_ties(inside, BY_CYPHER, place, removals=False)

    graph.transaction(adopt)


def migrate_from_format_5(graph: Graph) -> None:
    """Record as an edit whatever differs from the loads' rows, or is missing from the graph."""
    match_released(graph)  # first, since any other step could derive them without keeping their ids
    graph.write("ledger/adopting/number_turns")
    action = "edits from before the upgrade"
    _adopt_nodes(graph, action)
    whole = not graph.read("ledger/unfinished")  # or what is missing may be yet to be written
    for conference in [None, *graph.ids("reviewers/conference_names")]:
        _adopt_ties(graph, action, conference, removals=whole)
    graph.write("ledger/adopting/seclude_submitters")
    submitters = graph.ids("ledger/adopting/submitters")
    graph.write_batches("ledger/adopting/forget_contacts", submitters, members=False)
    forget_placeholders(graph)


def _adopt_nodes(graph: Graph, action: str) -> None:
    for kind, label in (("labs", "Lab"), ("demands", "Demand")):
        if ids := set(graph.ids("ledger/adopting/strays", label=label)):
            records = []
            for row in (row for row in table_rows(graph, kind) if row.get("id") in ids):
                with suppress(InputError):  # no table could hold it, so it stays as its writer left it
                    records.append(TABLES[kind].record.parse(row))
            if records:
                with entry(graph, action) as edit:
                    entries.keep_rows(graph, entries.Rows(edit, kind, None, records))
                    keys = [record.key for record in records]
                    graph.write_batches("write/stamp", keys, kind=kind, conference="", load=edit)


def _adopt_ties(graph: Graph, action: str, conference: str | None, *, removals: bool) -> None:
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
