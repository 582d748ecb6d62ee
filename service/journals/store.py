"""Save and open the model, and write the venues of submissions back to the graph."""

from collections.abc import Callable

from collegium.answers.journals.advice import JournalAdvice
from collegium.graph.client import GraphRow
from collegium.ml.journals.model import JournalModel
from collegium.notices import Notice
from collegium.service.build.matches import store_matches
from collegium.service.workspace import Workspace

NAME = "journals"


def open_model(workspace: Workspace) -> JournalModel:
    return workspace.models.open(NAME, JournalModel.from_parts, Notice("journals.needs"))


def replace_model(workspace: Workspace, learn: Callable[[], JournalModel]) -> JournalModel:
    return JournalModel.from_parts(**workspace.models.rebuild(NAME, lambda: learn().parts()))


def write_matches(
    workspace: Workspace, conference: str, submissions: list[GraphRow], found: list[JournalAdvice]
) -> None:
    matches = [advice.matches for advice in found]
    store_matches(workspace, "journals/write", submissions, matches, conference=conference)
