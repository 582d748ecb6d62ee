"""Check that the API's server can reach the graph, and open its models before the first request."""

from contextlib import suppress

from collegium.errors import CollegiumError
from collegium.service import journals, labs, stars
from collegium.service.reviewers import ask
from collegium.service.workspace import Visit, Workspace
from collegium.tables.records import Demand, Manuscript

_QUESTION = "the first question"


def graph_answers(workspace: Workspace) -> bool:
    with suppress(CollegiumError):
        return bool(Visit(workspace, workspace.caller, seconds=5).graph)  # opening it asks Neo4j
    return False


def warm_up(workspace: Workspace) -> None:
    """Open the models that are built, and their encoders, so that no caller waits for that."""
    visit = Visit(workspace, workspace.caller)
    with suppress(CollegiumError):
        journals.advise(visit, [Manuscript.typed(_QUESTION)])
    with suppress(CollegiumError):
        ask.open_index(visit)
    with suppress(CollegiumError):
        labs.match(visit, [Demand.parse({"description": _QUESTION})])
    with suppress(CollegiumError):
        stars.rising_stars(visit)
