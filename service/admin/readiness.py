"""Check that the API's server can reach the graph, and open its models before the first request."""

from contextlib import suppress

from collegium.errors import CollegiumError
from collegium.notices import unheard
from collegium.service.journals import ask as journals
from collegium.service.labs import ask as labs
from collegium.service.reviewers.store import open_index
from collegium.service.stars import ask as stars
from collegium.service.workspace import RequestWorkspace, Workspace
from collegium.tables.records import Demand, Manuscript

_QUESTION = "the first question"


def graph_answers(workspace: Workspace) -> bool:
    with suppress(CollegiumError):
        return bool(RequestWorkspace(workspace, workspace.caller, seconds=5).graph)  # opening it asks Neo4j
    return False


@unheard()
def warm_up(workspace: Workspace) -> None:
    """Open the models that are built, and their encoders, so that no caller waits for that."""
    request = RequestWorkspace(workspace, workspace.caller)
    with suppress(CollegiumError):
        journals.ask(request, Manuscript.typed(_QUESTION))
    with suppress(CollegiumError):
        open_index(request)
    with suppress(CollegiumError):
        labs.ask(request, Demand.parse({"description": _QUESTION}))
    with suppress(CollegiumError):
        stars.ask(request)
