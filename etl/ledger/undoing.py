"""Take a load back: remove what only it gave, and write what the other loads said of the rest again."""

from dataclasses import replace

from more_itertools import chunked

from collegium.etl.institutions import reset_hierarchy, write_hierarchy
from collegium.etl.ledger.loads import Rows, stored_rows
from collegium.etl.lookup import Lookup
from collegium.etl.papers import Revision
from collegium.etl.venues.writing import refresh_figures
from collegium.etl.writing import follow_papers, write_rows
from collegium.graph.connection import Graph
from collegium.graph.revisions import mark_changed
from collegium.records import CONFERENCE_TABLES, TABLES, Outcome, Pair

PAPERS_AT_ONCE = 20_000
_TIES = ("outcomes", "bids", "conflicts")
# Labs, outputs and patents can each have made or described the others' nodes.
_TOGETHER = {"labs", "outputs", "patents"}
_DERIVED = {
    "labs": ["affiliations"],
    "submissions": ["reference_keys", "area_keys", "domain_keys", "collaborator_keys"],
    "reviewers": ["institutions", "emails", "email_domains", "area_keys", "domain_keys", "collaborator_keys"],
}


def at_stake(graph: Graph, load: str) -> int:
    """How many assignments and outcomes would go with the load, beside those that it gave."""
    own = [tie[:2] for rows in stored_rows(graph, ["outcomes"], load) for tie in _ties(graph, rows)]
    return int(graph.read("ledger/at_stake", load=load, own=own)[0]["work"])


def undo(graph: Graph, load: str) -> None:
    """The load is listed as unfinished until the end, so that a second try finishes the work."""
    graph.write("ledger/reopen", id=load)
    own = list(stored_rows(graph, list(TABLES), load))
    if own:
        mark_changed(graph, {rows.kind for rows in own})
        graph.transaction(lambda inside: _undo_tables(inside, load, own))
    for ids in chunked(graph.ids("ledger/papers", load=load), PAPERS_AT_ONCE):
        revision = Revision(graph, ids)
        revision.withdraw(load)
        revision.write(mending=True)
    graph.write_batches("authors/prune", graph.ids("ledger/authors", load=load))
    write_hierarchy(graph, [])  # the load's spellings can have renamed institutions, or given them parents
    while graph.write("ledger/unstamp", load=load)[0]["nodes"]:
        pass
    follow_papers(graph)
    graph.write("ledger/forget", id=load)


def _undo_tables(graph: Graph, load: str, own: list[Rows]) -> None:
    kinds = {rows.kind for rows in own}
    again = kinds | (_TOGETHER if kinds & _TOGETHER else set())
    for rows in own:
        if rows.kind in _TIES:
            graph.write_batches(
                "ledger/untie", _ties(graph, rows), kind=rows.kind, conference=rows.conference
            )
    for kind in again.difference(_TIES, ["venues", "institutions", "patents"]):
        columns = [name for name, field in TABLES[kind].model_fields.items() if name not in ("id", "kind")]
        blank = dict.fromkeys([*columns, *_DERIVED.get(kind, ())])
        graph.write("ledger/withdraw", kind=kind, load=load, blank=blank)
    venues = [row["id"] for row in graph.write("ledger/withdraw_listings", load=load)]
    if "institutions" in kinds:
        reset_hierarchy(graph)
    undone = {rows.kind: {record.key for record in rows.records} for rows in own}
    for rows in stored_rows(graph, list(again)):
        if rows.load == load or (rows.kind in CONFERENCE_TABLES and rows.conference != own[0].conference):
            continue
        if rows.kind in _TIES:  # the user may have changed the others since
            rows = replace(rows, records=[each for each in rows.records if each.key in undone[rows.kind]])
        write_rows(graph, rows)
    refresh_figures(graph, venues)
    graph.write("ledger/withdraw_conference", load=load)


def _ties(graph: Graph, rows: Rows) -> list[list[str | None]]:
    """The two ends of each relationship that the rows made, and a conflict's reason."""
    ends = ("demand_names", "lab_names") if rows.kind == "outcomes" else ("submission_ids", "reviewer_names")
    first, second = (Lookup(graph.read(f"load/{name}", conference=rows.conference)) for name in ends)
    ties: list[list[str | None]] = []
    for each in rows.records:
        assert isinstance(each, Outcome | Pair)
        one, other = (each.demand, each.lab) if isinstance(each, Outcome) else (each.paper, each.reviewer)
        reason = getattr(each, "reason", None) or "declared"
        ties += [[a, b, reason] for a in {one, *first.find(one)} for b in {other, *second.find(other)}]
    return ties
