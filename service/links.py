"""Which author is each reviewer? What is in doubt is listed, for the chair to settle."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from collegium.assignments import Link
from collegium.errors import BusyError, InputError, NotFoundError, some
from collegium.etl.identity.people import known_authors
from collegium.etl.links import link
from collegium.graph.connection import Graph, Row
from collegium.graph.revisions import mark_changed
from collegium.progress import log
from collegium.records import Settlement
from collegium.service.batches import read_batch
from collegium.service.changes import recorded
from collegium.service.conferences import Members, conference_name, find_conference
from collegium.service.workspace import Workspace

_DOUBTS = {
    "ambiguous": "Could be several authors, or another than their namesake, so no papers count for them",
    "missing": "Not found among the authors, so conflicts through past papers cannot be found",
    "unconfirmed": "Linked to an author by name alone",
    "duplicate": "Listed twice, and counted once",
    "namesake": "Listed twice at different institutions, and counted as two people",
}


def links(workspace: Workspace, name: str) -> list[Link]:
    """Those that need the chair's word come first."""
    name = conference_name(workspace, name)
    try:
        with workspace.writing() as graph:
            found = link(graph, name)
    except BusyError:
        found = workspace.graph.transaction(lambda inside: link(inside, name), keep=False)
    return sorted(found, key=lambda each: (each.is_settled, each.status))


@recorded("settle links", "{name}")
def settle(workspace: Workspace, name: str, settlements: Sequence[Settlement]) -> list[Link]:
    """One wrong row refuses them all."""
    name = conference_name(workspace, name)
    with workspace.writing() as graph:
        members = Members(graph, name)
        rows = [_row(members, each) for each in settlements]
        _require_authors(graph, rows)
        mark_changed(graph, ["reviewers"])
        graph.write_batches("links/settle", rows, conference=name)
    return links(workspace, name)


def settle_from_file(workspace: Workspace, name: str, path: Path, encoding: str = "utf-8-sig") -> list[Link]:
    settlements = read_batch(path, Settlement, encoding)
    find_conference(workspace, name)
    try:
        return settle(workspace, name, settlements)
    except NotFoundError as error:
        raise InputError(f"{path}: {error}") from error


def warn_of_doubts(conference: str, found: Sequence[Link]) -> None:
    doubtful = defaultdict(list)
    for each in found:
        if not each.is_settled:
            doubtful[each.status].append(each.name)
    for status, names in doubtful.items():
        log.warning("%s: %s", _DOUBTS[status], some(names))
    if doubtful:
        log.warning("Settle who these reviewers are with `collegium links %s --out FILE`", conference)


def _row(members: Members, given: Settlement) -> Row:
    decisions: Row = {}
    if authors := given.author_id:
        words: Row = {"none": [], "auto": None}
        decisions["settled_authors"] = words.get(";".join(authors).lower(), authors)
    if other := given.same_as:
        words = {"none": "", "auto": None}
        decisions["settled_same_as"] = (
            words[other.lower()] if other.lower() in words else members.reviewer(other)
        )
    return {"reviewer": members.reviewer(given.reviewer), "decisions": decisions}


def _require_authors(graph: Graph, rows: list[Row]) -> None:
    named = {
        author: row["reviewer"] for row in rows for author in row["decisions"].get("settled_authors") or ()
    }
    known = {key for each in known_authors(graph, named) for key in (each.id, *each.other_ids)}
    if unknown := [f"{author!r} (reviewer {who})" for author, who in named.items() if author not in known]:
        raise NotFoundError(f"The graph has no author with the id {some(unknown)}.")
