"""What came of putting a demand to a lab."""

from collections import defaultdict

from collegium.answers.labs import RecordedOutcome
from collegium.errors import require_choice
from collegium.etl import transfer
from collegium.etl.entities import properties
from collegium.etl.ledger.loads import drop_rows
from collegium.graph.connection import Graph
from collegium.graph.revisions import mark_changed
from collegium.matching import STATUSES
from collegium.ml.labs.demands import problem_of
from collegium.ml.labs.questions import Question
from collegium.records import Demand, Outcome, outcome_status
from collegium.service.changes import recorded
from collegium.service.labs.matcher import Matcher
from collegium.service.labs.matching import stored_demands
from collegium.service.workspace import Workspace

Case = tuple[Question, dict[int, str]]  # a demand, and its statuses by the labs' places in the scope


@recorded("save demand", "{demand.key}")
def add_demand(workspace: Workspace, demand: Demand) -> str:
    """Store a demand, or replace the one with its id, and return the id."""

    def write(graph: Graph) -> None:
        mark_changed(graph, ["demands"])
        drop_rows(graph, "demands", "key", [demand.key])
        graph.write("edits/save_demand", id=demand.key, properties=properties(demand))

    workspace.graph.transaction(write)
    return demand.key


@recorded("record outcome", "{demand}, {lab}, {outcome}")
def record_outcome(
    workspace: Workspace, demand: str, lab: str, outcome: str, note: str | None = None
) -> list[RecordedOutcome]:
    """It takes the place of the pair's earlier one, and "none" only removes that. Return the demand's."""
    require_choice("outcome", outcome_status(outcome), (*STATUSES, "none"))
    graph = workspace.graph
    pair = {"demand": transfer.find_one(graph, "demand", demand), "lab": transfer.find_one(graph, "lab", lab)}
    mark_changed(graph, ["outcomes"])
    if outcome_status(outcome) == "none":
        graph.write("labs/forget_outcome", **pair)
    else:
        graph.write_batches("load/outcomes", [dict(Outcome.parse(pair | {"status": outcome, "note": note}))])
    return list_outcomes(workspace, pair["demand"])


def list_outcomes(workspace: Workspace, demand: str | None = None) -> list[RecordedOutcome]:
    graph = workspace.graph
    ids = graph.ids("load/demand_names") if demand is None else [transfer.find_one(graph, "demand", demand)]
    return [RecordedOutcome(**row) for row in graph.read("labs/outcomes", ids=ids)]


def cases(workspace: Workspace, matcher: Matcher) -> list[Case]:
    """The demands that have an outcome with a lab of the index."""
    places = {matcher.index.labs[lab]["id"]: place for place, lab in enumerate(matcher.scope.labs)}
    statuses: dict[str, dict[int, str]] = defaultdict(dict)
    for outcome in list_outcomes(workspace):
        if outcome.lab in places:
            statuses[outcome.demand][places[outcome.lab]] = outcome.status
    demands = [row for row in stored_demands(workspace) if row["id"] in statuses]
    questions = matcher.questions([problem_of(row) for row in demands])
    return [(question, statuses[row["id"]]) for question, row in zip(questions, demands, strict=True)]
