"""What came of putting a demand to a lab."""

from collections import defaultdict

from collegium.answers.labs.matches import RecordedOutcome
from collegium.answers.labs.options import STATUSES
from collegium.errors import require_choice
from collegium.etl.ledger.ties import OUTCOMES, Statement, outcome_statement
from collegium.etl.write.labs import find_one
from collegium.ml.labs.demands import problem_of
from collegium.ml.labs.questions import Question
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.labs.ask import stored_demands
from collegium.service.labs.matcher import Matcher
from collegium.service.workspace import Workspace
from collegium.tables.records import Demand, Outcome, outcome_status

Case = tuple[Question, dict[int, str]]  # a demand, and its statuses by the labs' places in the scope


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
    """It takes the place of the pair's earlier one, and "none" only removes that. Return the demand's."""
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
