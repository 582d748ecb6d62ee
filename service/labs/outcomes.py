"""What came of putting a demand to a lab."""

from collegium.answers.labs.matches import RecordedOutcome, StoredDemand
from collegium.answers.labs.options import STATUSES
from collegium.errors import require_choice
from collegium.etl.ledger.ties import OUTCOMES, Statement, outcome_statement
from collegium.etl.resolve.lookup import find_one
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.labs.read import stored_demands
from collegium.service.workspace import Workspace
from collegium.tables.records import Outcome, outcome_status
from collegium.text import tidy


@recorded("record outcome", "{demand}, {lab}, {outcome}")
def record_outcome(
    workspace: Workspace, demand: str, lab: str, outcome: str, note: str | None = None
) -> list[RecordedOutcome]:
    """Replace the pair's outcome, or remove it with "none". Return all of the demand's outcomes.

    Without a `note` the earlier one stays, and an empty one erases it.
    """
    require_choice("outcome", outcome_status(outcome), (*STATUSES, "none"))
    with changing(workspace) as door:
        demand, lab = find_one(door.graph, "demand", demand), find_one(door.graph, "lab", lab)
        if outcome_status(outcome) == "none":
            statement = Statement((demand, lab), None)
        else:
            row = {"demand": demand, "lab": lab, "status": outcome, "note": note}
            said = Outcome.parse(row)
            erases = note is not None and not said.note
            statement = outcome_statement(said.model_copy(update={"note": ""}) if erases else said)
        door.state("record outcome", {OUTCOMES: [statement]})
    return list_outcomes(workspace, demand)


def recorded_demand(
    workspace: Workspace, *, text: str | None = None, demand: str | None = None
) -> StoredDemand | None:
    """The stored demand with this id, or with the words of this text."""
    found = stored_demands(workspace, demand)
    if demand is None:
        # A company posts many demands with one description, so that alone names only one that is alone.
        wanted = tidy(text or "")
        whole = [given for given in found if tidy(f"{given.title or ''} {given.description}") == wanted]
        found = whole[:1] or [given for given in found if tidy(given.description) == wanted]
    if len(found) != 1:
        return None
    return StoredDemand(found[0].key, found[0].core_need, list_outcomes(workspace, found[0].key))


def list_outcomes(workspace: Workspace, demand: str | None = None) -> list[RecordedOutcome]:
    graph = workspace.graph
    ids = graph.ids("named/demand_names") if demand is None else [find_one(graph, "demand", demand)]
    return [RecordedOutcome(**row) for row in graph.read("labs/outcomes", ids=ids)]
