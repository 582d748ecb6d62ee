"""Take erased people out of the ledger's rows and statements, and out of what was made from those."""

import json
from dataclasses import replace

from collegium.etl.ledger import ties
from collegium.etl.ledger.archives import rewrite_archives
from collegium.etl.ledger.entries import Rows, keep_rows, keep_statements, stored_rows, stored_statements
from collegium.etl.ledger.erase.people_in_cells import COLUMNS, mentions_in
from collegium.etl.ledger.erase.people_in_tables import NAMING_PEOPLE
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.ledger.folding import refold
from collegium.etl.ledger.ties import TIES, Statement, Tie
from collegium.etl.resolve.committees.collaborators import collaborator_keys
from collegium.etl.resolve.committees.profiles import ProfileSearch
from collegium.etl.write.table_writers import write_rows
from collegium.graph.client import Graph
from collegium.graph.header import mark_changed
from collegium.tables.declarations import ARCHIVES, Holds
from collegium.tables.records import Record, Reviewer, Submission


def scrub_tables(graph: Graph, erasures: Erasures) -> None:
    """Call it in one transaction, once the ledger has adopted all ties."""
    # Table by table, since only the reviewers tell whom a bid means.
    for kind in NAMING_PEOPLE:
        erasures = Erasures(erasures.erasures, graph)
        changed = {
            (rows.conference, key)
            for rows in stored_rows(graph, [kind])
            for key in _scrub_rows(graph, rows, erasures)
        }
        # A byline closes up, and another row can have given an erased reviewer's id to someone else.
        if kind in ("submissions", "reviewers"):
            write_again(graph, kind, changed)
        elif kind == ARCHIVES.name:
            rewrite_archives(graph, changed)
    for conference in [None, *graph.ids("reviewers/conference_names")]:
        kinds = [tie for tie in TIES.values() if tie.of_conference == bool(conference)]
        for tie in kinds:
            _scrub_statements(graph, tie, conference, erasures)
        refold(graph, kinds, conference)
    graph.write("ledger/edits/forget_empty_edits")
    _scrub_runs(graph, erasures)
    for row in graph.read("ledger/erase/notes"):
        if (notes := erasures.redact(row["notes"])) != row["notes"]:
            graph.write("ledger/erase/set_notes", rows=[[row["element"], notes]])


def write_again(graph: Graph, kind: str, keys: set[tuple[str | None, str]]) -> None:
    """Write again what every load says of these rows. Each is given by its conference and key."""
    for rows in stored_rows(graph, [kind]) if keys else ():
        if records := [record for record in rows.records if (rows.conference, record.key) in keys]:
            write_rows(graph, replace(rows, records=records))


def _scrub_rows(graph: Graph, rows: Rows, erasures: Erasures) -> list[str]:
    """Take erased people out of an entry's rows, and return the keys of the rows that named them."""
    pairs = [(record, erasures.scrub(record, rows.conference)) for record in rows.records]
    if not (changed := [(old, new) for old, new in pairs if new is not old]):
        return []
    mark_changed(graph, [rows.kind])
    keep_rows(graph, replace(rows, records=[new for _, new in pairs if new]))
    removed = [
        {"key": old.key, "whole": new is None, "names": [*_names(old) - _names(new)]} for old, new in changed
    ]
    graph.write_batches("ledger/erase/names", removed, kind=rows.kind, conference=rows.conference)
    _scrub_collaborators(graph, rows, [old for old, new in changed if new], erasures)
    return [old.key for old, _ in changed]


def _scrub_collaborators(graph: Graph, rows: Rows, records: list[Record], erasures: Erasures) -> None:
    """Scrub the lists of collaborators on the nodes, which may come from a later row."""
    if declaring := {record.key: record for record in records if isinstance(record, Submission | Reviewer)}:
        where = {"kind": rows.kind, "conference": rows.conference, "ids": [*declaring]}
        for member in graph.read("ledger/erase/collaborators", **where):
            stored = declaring[member["id"]].model_copy(update={"collaborators": member["collaborators"]})
            kept = getattr(erasures.scrub(stored, rows.conference), "collaborators", [])
            keys = [*dict.fromkeys(key for entry in kept for key in collaborator_keys(entry) if key)]
            values = {"collaborators": kept or None, "collaborator_keys": keys or None}
            graph.write("ledger/erase/set_notes", rows=[[member["element"], values]])


def _names(record: Record | None) -> set[str]:
    if record is None:
        return set()
    columns = [name for name, holds in COLUMNS[type(record)].items() if holds is Holds.PEOPLE]
    return {
        *(mention.name for name in columns for mention in mentions_in(record, name)),
        *getattr(record, "applicants", ()),
    }


def _scrub_statements(graph: Graph, tie: Tie, conference: str | None, erasures: Erasures) -> None:
    for said in stored_statements(graph, tie, conference):
        scrubbed = (_scrub_statement(tie, statement, conference, erasures) for statement in said.records)
        if (kept := [*filter(None, scrubbed)]) != said.records:
            keep_statements(graph, said.load, tie, kept)


def _scrub_statement(
    tie: Tie, statement: Statement, conference: str | None, erasures: Erasures
) -> Statement | None:
    key, value, _ = statement
    ends = dict(zip(tie.ends, key, strict=False))
    reviewers = filter(None, (ends.get("reviewer"), value if tie is ties.SETTLED_LISTINGS else None))
    if any(erasures.was_reviewer(reviewer, conference) for reviewer in reviewers):
        return None
    if "author" in ends and erasures.was_author(ends["author"]):
        return None
    if tie is ties.SETTLED_AUTHORS and value:
        return Statement(key, [author for author in value if not erasures.was_author(author)] or None)
    if tie is ties.PROFILE_SEARCHES and value:
        return Statement(
            key, scrub_search(ProfileSearch.model_validate_json(value), erasures).model_dump_json()
        )
    if tie is ties.CONFLICTS:
        return Statement((*key[:-1], erasures.redact(key[-1])), value)
    return Statement(key, erasures.redact(value)) if tie in (ties.OUTCOMES, ties.WAIVERS) else statement


def scrub_search(search: ProfileSearch, erasures: Erasures) -> ProfileSearch:
    """A reviewer's candidates in OpenAlex can be erased people."""

    def is_erased(*texts: str | None) -> bool:
        return any(erasures.together.has_id(text) or erasures.named_in(text) for text in filter(None, texts))

    profiles = [found for found in search.profiles if not is_erased(found.id, found.orcid, found.name)]
    fetched = {key: batch for key, batch in search.fetched.items() if not is_erased(key)}
    return search.model_copy(update={"profiles": profiles, "fetched": fetched})


def _scrub_runs(graph: Graph, erasures: Erasures) -> None:
    """A run's settings name the reviewers of its forced and forbidden pairs."""
    for run in graph.read("ledger/erase/runs"):
        settings = json.loads(run["settings"])
        kept = {
            name: [pair for pair in pairs if not erasures.was_reviewer(pair[1], run["conference"])]
            for name, pairs in settings["constraints"].items()
        }
        if kept != settings["constraints"]:
            stored = json.dumps(settings | {"constraints": kept})
            graph.write("ledger/erase/set_notes", rows=[[run["element"], {"settings": stored}]])
