"""Change one lab, demand, bid or conflict.

A changed lab or demand also leaves the rows that loads have kept, or undoing a load would write it back.
"""

from collegium.errors import InputError, sentence
from collegium.etl import pairs, transfer
from collegium.etl.identity.erasures import Erasures
from collegium.etl.inventors import link_patents
from collegium.etl.ledger.loads import drop_rows
from collegium.graph.connection import Graph
from collegium.graph.revisions import mark_changed
from collegium.records import Bid, Conflict, Lab
from collegium.service.changes import recorded
from collegium.service.conferences import Members, conference_name
from collegium.service.data.leftovers import remove_leftovers
from collegium.service.labs.matching import stored_demands
from collegium.service.workspace import Workspace


@recorded("save lab", "{lab.key}")
def save_lab(workspace: Workspace, lab: Lab) -> str:
    """Add a lab, or replace all that is said of the one with its id. Its outputs stay. Return the id."""

    def write(graph: Graph) -> None:
        kept = Erasures.stored(graph).scrub(lab)
        assert isinstance(kept, Lab)
        mark_changed(graph, ["labs"])
        drop_rows(graph, "labs", "key", [lab.key])
        former = [key for row in graph.write("edits/claim_lab", id=lab.key) for key in row["members"]]
        transfer.write_labs(graph, [kept])
        graph.write_batches("authors/prune", former)
        link_patents(graph)

    with workspace.writing() as graph:
        graph.transaction(write)
    return lab.key


@recorded("delete lab", "{lab}")
def delete_lab(workspace: Workspace, lab: str) -> str:
    def delete(graph: Graph) -> str:
        key = transfer.find_one(graph, "lab", lab)
        mark_changed(graph, ["labs", "outputs", "outcomes"])
        (gone,) = graph.write("edits/delete_lab", id=key)
        graph.write_batches("authors/prune", gone["members"])
        drop_rows(graph, "labs", "key", [key])
        for table in ("outputs", "outcomes"):
            drop_rows(graph, table, "lab", [key, gone["name"]])
        return key

    with workspace.writing() as graph:
        key = graph.transaction(delete)
        remove_leftovers(workspace)
    return key


@recorded("delete demand", "{demand}")
def delete_demand(workspace: Workspace, demand: str) -> str:
    def delete(graph: Graph) -> str:
        mark_changed(graph, ["demands", "outcomes"])
        (gone,) = graph.write("edits/delete_demand", id=demand)
        drop_rows(graph, "demands", "key", [demand])
        drop_rows(graph, "outcomes", "demand", [demand, gone["title"]])
        return demand

    stored_demands(workspace, demand)
    with workspace.writing() as graph:
        key = graph.transaction(delete)
        remove_leftovers(workspace)
    return key


@recorded("set bid", "{name}, {bid.paper}, {bid.reviewer}")
def set_bid(workspace: Workspace, name: str, bid: Bid) -> tuple[str, str]:
    """A bid without a value removes the pair's. Return the submission's key."""
    name = conference_name(workspace, name)
    with workspace.writing() as graph:
        pair = _ids(graph, name, bid)
        mark_changed(graph, ["bids"])
        if bid.bid is None:
            graph.write("edits/delete_bid", conference=name, **pair)
        elif refused := pairs.write_pairs(graph, name, "bids", [bid.model_copy(update=pair)]):
            raise InputError(sentence(refused[0]))
    return name, pair["paper"]


@recorded("declare conflict", "{name}, {conflict.paper}, {conflict.reviewer}")
def declare_conflict(workspace: Workspace, name: str, conflict: Conflict) -> None:
    name = conference_name(workspace, name)
    with workspace.writing() as graph:
        pair = _ids(graph, name, conflict)
        mark_changed(graph, ["conflicts"])
        pairs.write_pairs(graph, name, "conflicts", [conflict.model_copy(update=pair)])


def _ids(graph: Graph, conference: str, pair: Bid | Conflict) -> dict[str, str]:
    members = Members(graph, conference)
    return {"paper": members.paper(pair.paper), "reviewer": members.reviewer(pair.reviewer)}
