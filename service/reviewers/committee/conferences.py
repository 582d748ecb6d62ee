"""The conferences that have been loaded, and who has left them."""

from collections.abc import Sequence
from functools import cache

from pydantic import TypeAdapter

from collegium.answers.reviewers.committee import Conference
from collegium.answers.reviewers.policy import Policy
from collegium.errors import NotFoundError
from collegium.etl.ledger.ties import WITHDRAWN_PAPERS, WITHDRAWN_REVIEWERS, Statement
from collegium.etl.resolve.lookup import Lookup
from collegium.graph.client import Graph
from collegium.notices import Notice, some
from collegium.service.data.changes import recorded
from collegium.service.data.door import Door, changing
from collegium.service.workspace import Workspace

POLICY = TypeAdapter(Policy)


def list_conferences(workspace: Workspace) -> list[Conference]:
    """List the conferences that the caller chairs. To every service, the others do not exist."""
    stored = workspace.graph.read("reviewers/conferences")
    rows = [row for row in stored if workspace.caller.chairs(row["name"])]
    return [Conference(policy=POLICY.validate_json(row.pop("policy") or "{}"), **row) for row in rows]


def find_conference(workspace: Workspace, name: str) -> Conference:
    name = conference_name(workspace, name)
    return next(conference for conference in list_conferences(workspace) if conference.name == name)


def conference_name(workspace: Workspace, name: str) -> str:
    """Return the name as it is stored. Unlike `find_conference`, this counts no members."""
    known = [*filter(workspace.caller.chairs, workspace.graph.ids("reviewers/conference_names"))]
    if name.strip() not in known:
        if not known:
            raise NotFoundError(Notice("chairing.no_conferences", name=name))
        raise NotFoundError(Notice("chairing.unknown_conference", name=name, known=some(known)))
    return name.strip()


def find_paper(workspace: Workspace, name: str, paper: str) -> str:
    name, graph = conference_name(workspace, name), workspace.graph
    exact = graph.ids("reviewers/submission", conference=name, id=paper)
    return exact[0] if exact else Members(graph, name).paper(paper)


@recorded("withdraw", "{name}, papers {papers}, reviewers {reviewers}, undo {undo}")
def withdraw(
    workspace: Workspace,
    name: str,
    *,
    reviewers: Sequence[str] = (),
    papers: Sequence[str] = (),
    undo: bool = False,
) -> None:
    """Leave reviewers and submissions out of every later run, or with `undo` bring them back."""
    name = conference_name(workspace, name)
    with changing(workspace, name) as door:
        enter_withdrawal(door, name, reviewers=reviewers, papers=papers, undo=undo)


def enter_withdrawal(
    door: Door, name: str, *, reviewers: Sequence[str] = (), papers: Sequence[str] = (), undo: bool = False
) -> None:
    """A person who is listed twice is withdrawn under both listings."""
    known = Members(door.graph, name)
    people = [*map(known.reviewer, reviewers)]
    listings = door.graph.ids("reviewers/listings", conference=name, reviewers=people)
    ids = {WITHDRAWN_REVIEWERS: listings, WITHDRAWN_PAPERS: [*map(known.paper, papers)]}
    said = {tie: [Statement((key,), None if undo else True) for key in keys] for tie, keys in ids.items()}
    door.state("bring back" if undo else "withdraw", said)


class Members:
    """Finds the id of a conference's submission or reviewer, from what a user calls them."""

    def __init__(self, graph: Graph, conference: str) -> None:
        self._conference = conference
        self._lookup = cache(lambda query: Lookup(graph.read(query, conference=conference)))

    def paper(self, text: str) -> str:
        return self._one("submissions", self._lookup("named/submission_ids"), text)

    def reviewer(self, text: str) -> str:
        return self._one("reviewers", self._lookup("named/reviewer_names"), text)

    def _one(self, what: str, lookup: Lookup, text: str) -> str:
        if len(found := lookup.find(text.strip())) == 1:
            return found[0]
        asked = {"conference": self._conference, "what": what, "text": text}
        if found:
            raise NotFoundError(Notice("chairing.several_members", count=len(found), **asked))
        raise NotFoundError(Notice("chairing.no_member", **asked))
