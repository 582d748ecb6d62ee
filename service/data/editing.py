"""Change one lab, demand, bid or conflict."""

from functools import partial

from collegium.errors import InputError
from collegium.etl.ledger.edits import purge_demand
from collegium.etl.ledger.entries import DELETED_LABS
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.ledger.ties import BIDS, CONFLICTS, WAIVERS, Statement, bid_statement, conflict_statement
from collegium.etl.resolve.lookup import find_one
from collegium.graph.client import Graph
from collegium.notices import sentence
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.data.erase.kept_marks import redacted
from collegium.service.data.leftovers import remove_leftovers
from collegium.service.labs.read import stored_demands
from collegium.service.reviewers.committee.conferences import Members, conference_name
from collegium.service.reviewers.committee.waivers import endings
from collegium.service.workspace import Workspace
from collegium.tables.records import Bid, Conflict, Lab


@recorded("save lab", "{lab.key}")
def save_lab(workspace: Workspace, lab: Lab) -> str:
    """Add a lab, or replace all that is said of the one with its id. Its outputs stay. Return the id."""
    with changing(workspace) as door:
        kept = Erasures.stored(door.graph).scrub(lab)
        assert isinstance(kept, Lab)
        door.save("save lab", "labs", kept)
    return lab.key


@recorded("delete lab", "{lab}")
def delete_lab(workspace: Workspace, lab: str) -> str:
    with changing(workspace) as door:
        key = find_one(door.graph, "lab", lab)
        door.save("delete lab", DELETED_LABS, Lab.stored({"id": key, "name": key}))
    return key


@recorded("delete demand", "{demand}")
def delete_demand(workspace: Workspace, demand: str) -> str:
    with changing(workspace) as door:
        stored_demands(workspace, demand)
        door.revise(partial(purge_demand, demand=demand))
        remove_leftovers(workspace)
    return demand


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


def _ids(graph: Graph, conference: str, pair: Bid | Conflict) -> tuple[str, str]:
    members = Members(graph, conference)
    return members.paper(pair.paper), members.reviewer(pair.reviewer)
