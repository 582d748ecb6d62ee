"""What a chair enters about one pair: a bid, or a conflict that no rule finds."""

from collegium.errors import InputError, NotFoundError
from collegium.etl.ledger.ties import BIDS, CONFLICTS, WAIVERS, Statement, bid_statement, conflict_statement
from collegium.graph.client import Graph
from collegium.notices import Notice, sentence
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.data.erase.kept_marks import redacted
from collegium.service.reviewers.committee.conferences import Members, conference_name
from collegium.service.reviewers.committee.waivers import endings
from collegium.service.workspace import Workspace
from collegium.tables.records import Bid, Conflict


@recorded("set bid", "{name}, {bid.paper}, {bid.reviewer}")
def set_bid(workspace: Workspace, name: str, bid: Bid) -> tuple[str, str]:
    """A bid without a value removes the pair's. Return the submission's key."""
    name = conference_name(workspace, name)
    with changing(workspace, name) as door:
        paper, reviewer = _ids(door.graph, name, bid)
        statement = bid_statement(paper, reviewer, bid.bid) if bid.bid else Statement((paper, reviewer), None)
        if statement.fault:
            raise InputError(sentence(statement.fault))
        door.state("set bid", {BIDS: [statement]})
    return name, paper


@recorded("declare conflict", "{name}, {conflict.paper}, {conflict.reviewer}")
def declare_conflict(workspace: Workspace, name: str, conflict: Conflict) -> None:
    name = conference_name(workspace, name)
    with changing(workspace, name) as door:
        paper, reviewer = _ids(door.graph, name, conflict)
        reason = redacted(workspace.settings.home, conflict.reason)
        by_ids = conflict.model_copy(update={"paper": paper, "reviewer": reviewer, "reason": reason})
        ended = endings(door.graph, name, paper, reviewer)  # the later word stands
        door.state("declare conflict", {CONFLICTS: [conflict_statement(by_ids)], WAIVERS: ended})


@recorded("undeclare conflict", "{name}, {paper}, {reviewer}")
def undeclare(workspace: Workspace, name: str, paper: str, reviewer: str) -> None:
    """Take back a declared conflict, by the ids that it was listed with. Those that rules find stay."""
    name = conference_name(workspace, name)
    with changing(workspace, name) as door:
        declared = [key for key in CONFLICTS.stored(door.graph, name) if key[:2] == (paper, reviewer)]
        if not declared:
            raise NotFoundError(
                Notice("conflicts.not_declared", conference=name, paper=paper, reviewer=reviewer)
            )
        door.state("undeclare conflict", {CONFLICTS: [Statement(key, None) for key in declared]})


def _ids(graph: Graph, conference: str, pair: Bid | Conflict) -> tuple[str, str]:
    members = Members(graph, conference)
    return members.paper(pair.paper), members.reviewer(pair.reviewer)
