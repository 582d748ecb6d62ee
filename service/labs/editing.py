"""Change one lab or one demand."""

from functools import partial

from collegium.etl.ledger.edits import purge_demand
from collegium.etl.ledger.entries import DELETED_LABS
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.resolve.lookup import find_one
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.data.leftovers import remove_leftovers
from collegium.service.labs.read import stored_demands
from collegium.service.workspace import Workspace
from collegium.tables.records import Demand, Lab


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


@recorded("save demand", "{demand.key}")
def add_demand(workspace: Workspace, demand: Demand) -> str:
    """Store a demand, or replace the one with its id, and return the id."""
    with changing(workspace) as door:
        door.save("save demand", "demands", demand)
    return demand.key


@recorded("keep need", "{demand}")
def keep_need(workspace: Workspace, demand: str, core_need: str | None) -> str:
    """Say what of a stored demand is matched from now on. With None it is found again. Return the id."""
    with changing(workspace) as door:
        (stored,) = stored_demands(workspace, demand)
        door.save("keep need", "demands", Demand.parse(dict(stored) | {"core_need": core_need}))
    return demand
