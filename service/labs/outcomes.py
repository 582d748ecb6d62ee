"""What came of putting a demand to a lab."""

from collegium.answers.labs.matches import RecordedOutcome
from collegium.answers.labs.options import STATUSES
from collegium.errors import require_choice
from collegium.etl.ledger.ties import OUTCOMES, Statement, outcome_statement
from collegium.etl.resolve.lookup import find_one
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.workspace import Workspace
from collegium.tables.records import Demand, Outcome, outcome_status


@recorded("save demand", "{demand.key}")
def add_demand(workspace: Workspace, demand: Demand) -> str:
    """Store a demand, or replace the one with its id, and return the id."""
    with changing(workspace) as door:
        door.save("save demand", "demands", demand)
    return demand.key


@recorded("record outcome", "{demand}, {lab}, {outcome}")
def record_outcome(
    workspace: Workspace, demand: str, lab: str, outcome: str, note: str | None = None
) -> list[RecordedOutcome]:
    """Replace the pair's outcome, or remove it with "none". Return all of the demand's outcomes."""
    require_choice("outcome", outcome_status(outcome), (*STATUSES, "none"))
    with changing(workspace) as door:
        demand, lab = find_one(door.graph, "demand", demand), find_one(door.graph, "lab", lab)
        if outcome_status(outcome) == "none":
            statement = Statement((demand, lab), None)
        else:
            row = {"demand": demand, "lab": lab, "status": outcome, "note": note}
            statement = outcome_statement(Outcome.parse(row))
        door.state("record outcome", {OUTCOMES: [statement]})
    return list_outcomes(workspace, demand)


def list_outcomes(workspace: Workspace, demand: str | None = None) -> list[RecordedOutcome]:
    graph = workspace.graph
    ids = graph.ids("named/demand_names") if demand is None else [find_one(graph, "demand", demand)]
    return [RecordedOutcome(**row) for row in graph.read("labs/outcomes", ids=ids)]
