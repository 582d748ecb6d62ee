"""Which author is each reviewer? What is in doubt is listed, for the chair to settle."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from collegium.answers.reviewers.assignments import Link
from collegium.errors import BusyError, InputError, NotFoundError
from collegium.etl.ledger.ties import SETTLED_AUTHORS, SETTLED_LISTINGS, Statement, Tie
from collegium.etl.link.committees import link
from collegium.etl.resolve.authors.members import known_authors
from collegium.graph.client import Graph, Row
from collegium.notices import some, warn
from collegium.service.data.batches import read_batch
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.reviewers.committee.conferences import Members, conference_name, find_conference
from collegium.service.workspace import Workspace
from collegium.tables.records import Settlement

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
    with changing(workspace, name) as door:
        members, said = Members(door.graph, name), defaultdict[Tie, list[Statement]](list)
        for settlement in settlements:
            reviewer = members.reviewer(settlement.reviewer)
            for tie, value in _decisions(members, settlement).items():
                said[tie].append(Statement((reviewer,), value))
        _require_authors(door.graph, said[SETTLED_AUTHORS])
        door.state("settle links", said)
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
        warn(f"{_DOUBTS[status]}: {some(names)}")
    if doubtful:
        warn(f"Settle who these reviewers are with `collegium links {conference} --out FILE`")


def _decisions(members: Members, given: Settlement) -> dict[Tie, object]:
    decisions: dict[Tie, object] = {}
    if authors := given.author_id:
        words: Row = {"none": [], "auto": None}
        decisions[SETTLED_AUTHORS] = words.get(";".join(authors).lower(), authors)
    if other := given.same_as:
        words = {"none": "", "auto": None}
        decisions[SETTLED_LISTINGS] = (
            words[other.lower()] if other.lower() in words else members.reviewer(other)
        )
    return decisions


def _require_authors(graph: Graph, settled: list[Statement]) -> None:
    named = {author: reviewer for (reviewer,), authors, _ in settled for author in authors or ()}
    known = {key for each in known_authors(graph, named) for key in (each.id, *each.other_ids)}
    if unknown := [f"{author!r} (reviewer {who})" for author, who in named.items() if author not in known]:
        raise NotFoundError(f"The graph has no author with the id {some(unknown)}.")
