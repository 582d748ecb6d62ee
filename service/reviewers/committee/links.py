"""Which author is each reviewer? What is in doubt is listed, for the chair to settle."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

from collegium.answers.reviewers.committee import Link
from collegium.errors import BusyError, InputError, NotFoundError
from collegium.etl.ledger.ties import SETTLED_AUTHORS, SETTLED_LISTINGS, Statement, Tie
from collegium.etl.link.committees import link
from collegium.etl.resolve.authors.members import known_authors
from collegium.etl.resolve.committees.profiles import profile_id
from collegium.graph.client import Graph, GraphRow
from collegium.notices import Notice, some, warn
from collegium.runtime.decoding import UTF8
from collegium.runtime.locks import taking_turns
from collegium.service.data.batches import read_batch
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.reviewers.committee.affiliations import warn_of_unmatched
from collegium.service.reviewers.committee.conferences import Members, conference_name, find_conference
from collegium.service.workspace import Workspace
from collegium.tables.records import Settlement


def relinking(workspace: Workspace) -> AbstractContextManager[None]:
    """Held while links and conflicts are replaced. A read during that commit can find neither old nor new."""
    return taking_turns(workspace.settings.home / "conflicts.lock", Notice("conflicts.finding"))


def links(workspace: Workspace, name: str, *, quiet: bool = False) -> list[Link]:
    """List which author each reviewer is, with the doubtful ones first."""
    name = conference_name(workspace, name)
    try:
        with workspace.writing() as graph, relinking(workspace):
            found = link(graph, name)
    except BusyError:
        found = workspace.graph.transaction(lambda inside: link(inside, name), keep=False)
    if not quiet:
        warn_of_unmatched(workspace.graph, name)
    return sorted(map(_with_worded_basis, found), key=lambda link: (link.is_settled, link.status))


@recorded("settle links", "{name}")
def settle(workspace: Workspace, name: str, settlements: Sequence[Settlement]) -> list[Link]:
    """Record the chair's decisions. If one row is wrong, none is recorded."""
    name = conference_name(workspace, name)
    with changing(workspace, name) as door:
        members, said = Members(door.graph, name), defaultdict[Tie, list[Statement]](list)
        for settlement in settlements:
            reviewer = members.reviewer(settlement.reviewer)
            for tie, value in _decisions(members, settlement).items():
                said[tie].append(Statement((reviewer,), value))
        said[SETTLED_AUTHORS] = _with_known_authors(door.graph, name, said[SETTLED_AUTHORS])
        door.state("settle links", said)
    return links(workspace, name)


def settle_from_file(workspace: Workspace, name: str, path: Path, encoding: str = UTF8) -> list[Link]:
    settlements = read_batch(path, Settlement, encoding)
    find_conference(workspace, name)
    try:
        return settle(workspace, name, settlements)
    except NotFoundError as error:
        raise InputError(Notice("general.at", place=path, cause=error)) from error


def warn_of_doubts(graph: Graph, conference: str, found: Sequence[Link]) -> None:
    doubtful = defaultdict(list)
    for reviewer in found:
        if reviewer.on_hold:
            doubtful[reviewer.on_hold].append(reviewer.name)
        if not reviewer.is_settled and (not reviewer.on_hold or reviewer.status in ("duplicate", "namesake")):
            doubtful[reviewer.status].append(reviewer.name)
    for status, names in doubtful.items():
        warn(Notice(f"chairing.doubt_{status}", reviewers=some(names), conference=conference))
    if "missing" in doubtful and not any(reviewer.papers for reviewer in found):
        warn(Notice("chairing.no_literature", conference=conference))
    if doubtful.keys() - {"unfetched", "missing"}:  # these have no candidates to choose from
        warn(Notice("chairing.settle", conference=conference))
    warn_of_unmatched(graph, conference)


def _with_worded_basis(found: Link) -> Link:
    return replace(found, basis=found.basis and Notice(f"chairing.basis_{found.basis.replace(' ', '_')}"))


def _decisions(members: Members, given: Settlement) -> dict[Tie, object]:
    decisions: dict[Tie, object] = {}
    if authors := given.author_id:
        words: GraphRow = {"none": [], "auto": None}
        decisions[SETTLED_AUTHORS] = words.get(";".join(authors).lower(), authors)
    if other := given.same_as:
        words = {"none": "", "auto": None}
        decisions[SETTLED_LISTINGS] = (
            words[other.lower()] if other.lower() in words else members.reviewer(other)
        )
    return decisions


def _with_known_authors(graph: Graph, conference: str, settled: list[Statement]) -> list[Statement]:
    """An id that the graph lacks must be that of a profile in OpenAlex, which a harvest can fetch."""
    named = {author: reviewer for (reviewer,), authors, _ in settled for author in authors or ()}
    known = {key for author in known_authors(graph, named) for key in (author.id, *author.other_ids)}
    known.update(graph.ids("archives/known", conference=conference, ids=[*named]))
    if unknown := [author for author in named if author not in known and not profile_id(author)]:
        ids = [Notice("chairing.settled_author", author=author, reviewer=named[author]) for author in unknown]
        raise NotFoundError(Notice("chairing.unknown_authors", ids=some(ids)))
    return [
        Statement(key, authors and [author if author in known else profile_id(author) for author in authors])
        for key, authors, _ in settled
    ]
