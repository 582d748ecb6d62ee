"""The reverse question: which stored demands suit this lab, or this output?"""

import numpy as np

from collegium import limits
from collegium.answers.labs.matches import DemandMatch
from collegium.answers.labs.options import KINDS, Matching
from collegium.errors import InputError, NotFoundError, NotReadyError, require_choice, require_range
from collegium.etl.write.labs import find_one
from collegium.etl.write.patents import number_key
from collegium.ml.arrays import best
from collegium.ml.labs.demands import problem_of
from collegium.ml.labs.explaining import Explanation
from collegium.ml.labs.index import Index
from collegium.ml.labs.questions import Question
from collegium.ml.labs.retrieval import Scope
from collegium.runtime.progress import track
from collegium.service.labs.ask import stored_demands
from collegium.service.labs.matcher import Matcher
from collegium.service.workspace import Workspace

METHODS = ("hybrid", "bm25")  # a network would have to read every demand


def suiting_demands(
    workspace: Workspace,
    *,
    lab: str | None = None,
    output: str | None = None,
    top: int = 10,
    method: str = METHODS[0],
) -> list[DemandMatch]:
    """A lab is given by id or name, and an output by id or by any number of its patent family."""
    require_choice("method", method, METHODS)
    require_range("top", top, 1, limits.TOP)
    if (lab is None) == (output is None):
        raise InputError("Give either a lab or an output.")
    matcher = Matcher(workspace, Matching(method), stored=True)
    scope = _output(workspace, matcher.index, output) if output else _lab(workspace, matcher.index, lab or "")
    if not (demands := stored_demands(workspace)):
        raise NotReadyError("No demand is stored. Load a demands table.")

    def explain(question: Question) -> Explanation:
        scored = matcher.score(question, scope)
        return Explanation(scored, scored.weigh("depth"))

    questions = matcher.questions([problem_of(row) for row in demands])
    scores = np.array(
        [matcher.score(each, scope).weigh("depth").scores[0] for each in track(questions, "Demands")]
    )
    return [
        DemandMatch(
            **demands[place],
            rank=rank,
            score=round(float(scores[place]), 4),
            weak=(why := explain(questions[place])).weak(0),
            terms=why.terms(0),
            evidence=why.evidence(0),
        )
        for rank, place in enumerate(best(scores, top).tolist(), 1)
    ]


def _lab(workspace: Workspace, index: Index, text: str) -> Scope:
    key = find_one(workspace.graph, "lab", text)
    if not any(chosen := [lab["id"] == key for lab in index.labs]):
        raise NotReadyError(f"The lab {text!r} had no outputs or description at the last `collegium build`.")
    return Scope.of(index, chosen)


def _output(workspace: Workspace, index: Index, text: str) -> Scope:
    works = {key: place for place, key in enumerate(index.ids) if KINDS[index.kinds[place]] != "description"}
    for key in [text] if text in works else workspace.graph.ids("labs/patent", key=number_key(text)):
        if key in works:
            return Scope(index, np.array([0]), np.array([works[key]]))
    raise NotFoundError(f"No output had the id or patent number {text!r} at the last `collegium build`.")
