"""The reverse question: which stored demands suit this lab, or this output?"""

from collegium import limits
from collegium.answers.labs.matches import DemandMatch
from collegium.answers.labs.options import RETRIEVAL_METHODS, Matching
from collegium.errors import InputError, NotFoundError, NotReadyError, require_choice, require_range
from collegium.etl.resolve.lookup import find_one
from collegium.etl.resolve.patents import number_key
from collegium.ml.labs.index import Index
from collegium.ml.labs.matcher import Matcher
from collegium.ml.labs.selection import Selection
from collegium.notices import Notice
from collegium.service.labs.read import stored_demands
from collegium.service.labs.store import open_index
from collegium.service.workspace import Workspace


def suiting_demands(
    workspace: Workspace,
    *,
    lab: str | None = None,
    output: str | None = None,
    top: int = 10,
    method: str = "hybrid",
) -> list[DemandMatch]:
    """A lab is given by id or name, and an output by id or by any number of its patent family."""
    require_choice("method", method, RETRIEVAL_METHODS)  # a network would have to read every demand
    require_range("top", top, 1, limits.TOP)
    if (lab is None) == (output is None):
        raise InputError(Notice("labs.lab_or_output"))
    index = open_index(workspace).index
    selection = _output(workspace, index, output) if output else _lab(workspace, index, lab or "")
    if not (demands := stored_demands(workspace)):
        raise NotReadyError(Notice("labs.no_demands"))
    return Matcher(selection, Matching(method), workspace.settings, stored=True).rank_demands(demands, top)


def _lab(workspace: Workspace, index: Index, text: str) -> Selection:
    key = find_one(workspace.graph, "lab", text)
    if not any(chosen := [lab["id"] == key for lab in index.labs]):
        raise NotReadyError(Notice("labs.lab_not_indexed", lab=text))
    return Selection.of(index, chosen)


def _output(workspace: Workspace, index: Index, text: str) -> Selection:
    for key in [text] if text in index.outputs else workspace.graph.ids("labs/patent", key=number_key(text)):
        if key in index.outputs:
            return Selection.of_output(index, key)
    raise NotFoundError(Notice("labs.output_not_indexed", output=text))
