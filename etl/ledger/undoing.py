"""Take an entry back: remove what only it gave, and derive the rest again from the other entries."""

from more_itertools import chunked

from collegium.etl.ledger.archives import withdraw_archive
from collegium.etl.ledger.entries import DELETED_LABS, Rows, stored_rows
from collegium.etl.ledger.folding import refold
from collegium.etl.ledger.ties import TIES, ties_of
from collegium.etl.ledger.venue_folding import refold_venues
from collegium.etl.link.after_change import follow_papers
from collegium.etl.link.listed_names import link_submitters
from collegium.etl.resolve.papers.plan import PaperPlanner
from collegium.etl.write.institutions import reset_hierarchy, write_hierarchy
from collegium.etl.write.papers import write_papers
from collegium.etl.write.table_writers import changed_by, write_rows
from collegium.graph.client import Graph
from collegium.graph.header import mark_changed
from collegium.tables.declarations import ARCHIVES, LOADED_TABLES, TABLES

PAPERS_AT_ONCE = 20_000


def assignments_lost(graph: Graph, load: str) -> int:
    """How many assignments would go with the load."""
    return int(graph.read("ledger/undoing/assignments_lost", load=load)[0]["assignments"])


def undo(graph: Graph, load: str) -> None:
    (entry,) = graph.read("ledger/undoing/entry", id=load)
    kinds = set(entry["kinds"]) & {*LOADED_TABLES, DELETED_LABS}

    def close(inside: Graph) -> None:
        inside.write("ledger/undoing/forget", id=load)
        refold(inside, ties_of(entry["conference"]), entry["conference"])

    if (entry["files"] or kinds) and not entry["pool"]:  # a pool has no nodes
        # It is listed as unfinished until the end, so that a second try finishes the work.
        graph.write("ledger/undoing/reopen", id=load)
        _undo_nodes(graph, load, kinds, entry["conference"])
    graph.transaction(close)


def _undo_nodes(graph: Graph, load: str, kinds: set[str], conference: str | None) -> None:
    mark_changed(graph, {changed for kind in kinds for changed in changed_by(kind)})
    for ids in chunked(graph.ids("ledger/undoing/papers", load=load), PAPERS_AT_ONCE):
        planner = PaperPlanner(graph, ids)
        planner.withdraw(load)
        write_papers(graph, planner.plan(), mending=True)
    if conference and ARCHIVES.name in kinds:
        withdraw_archive(graph, load, conference)
    if kinds:
        graph.transaction(lambda inside: _undo_tables(inside, load, kinds, conference))
    graph.write_batches("write/authors/prune", graph.ids("ledger/undoing/authors", load=load))
    # One whom another table keeps in the graph still has the address that the load's papers gave.
    staying = graph.ids("ledger/undoing/named_elsewhere", load=load)
    graph.write_batches("write/authors/forget_contacts", staying, members=False)
    if graph.read("ledger/undoing/taught_venues", load=load):
        refold_venues(graph, without=load)
    write_hierarchy(graph, [])  # the load's spellings can have renamed institutions, or given them parents
    while graph.write("ledger/undoing/unstamp", load=load)[0]["nodes"]:
        pass
    follow_papers(graph)
    if conference:
        link_submitters(graph, conference)


def _undo_tables(graph: Graph, load: str, kinds: set[str], conference: str | None) -> None:
    with_nodes = kinds - TIES.keys() - {"venues", ARCHIVES.name}
    tables = [TABLES["labs" if kind == DELETED_LABS else kind] for kind in with_nodes]
    again = {name for table in tables for name in (table.name, *table.shares_nodes_with)}
    if "labs" in again:
        # A list of members can have told an author's address.
        members = graph.ids("ledger/undoing/members", load=load)
        graph.write_batches("write/authors/forget_contacts", members, members=True)
    for table in (TABLES[name] for name in again - {"institutions", "patents"}):
        columns = table.record.model_fields.keys() - {"id", "kind"}
        blank = dict.fromkeys([*columns, *table.derived])
        graph.write("ledger/undoing/withdraw", kind=table.name, load=load, blank=blank)
    if "institutions" in again:
        reset_hierarchy(graph)
    others = [
        rows
        for rows in stored_rows(graph, again | ({DELETED_LABS} if "labs" in again else set()))
        if rows.load != load and (rows.conference == conference or not _of_conference(rows))
    ]
    for rows in _in_turn(others):
        write_rows(graph, rows)
    graph.write("ledger/undoing/withdraw_conference", load=load)


def _of_conference(rows: Rows) -> bool:
    return rows.kind in TABLES and TABLES[rows.kind].of_conference


def _in_turn(entries: list[Rows]) -> list[Rows]:
    """Order entries for replay. A repeated load also keeps its first turn, as later ones may rest on it."""
    turns = [(turn, rows) for rows in entries for turn in {rows.turns[0], rows.turns[-1]}]
    return [rows for _, rows in sorted(turns, key=lambda turn: turn[0])]
