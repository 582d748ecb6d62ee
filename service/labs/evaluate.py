"""Measure each method and weighting: on the recorded outcomes, or else on outputs that are withheld."""

from collections.abc import Sequence

from collegium import limits
from collegium.answers.labs.matches import LabEvaluation
from collegium.answers.labs.options import RETRIEVAL_METHODS, Judgements, Matching
from collegium.errors import require_range
from collegium.ml.labs.evaluate import on_outcomes, on_withheld, right_labs
from collegium.ml.labs.weights.learned import judged_demands
from collegium.service.labs import read
from collegium.service.labs.store import open_matcher
from collegium.service.workspace import Workspace

METHODS = RETRIEVAL_METHODS
WITHHELD = 500


def evaluate(
    workspace: Workspace,
    *,
    methods: Sequence[str] = METHODS,
    withheld: int | None = None,
    judgements: Judgements | None = None,
) -> LabEvaluation:
    """With a number of `withheld` outputs, the outcomes are not used."""
    tested = [open_matcher(workspace, Matching(method), stored=True) for method in dict.fromkeys(methods)]
    asking = open_matcher(workspace, Matching("bm25" if set(methods) == {"bm25"} else "hybrid"), stored=True)
    if withheld is not None:
        require_range("The number of withheld outputs", withheld, 1, limits.TOP)
    elif any(map(right_labs, demands := judged_demands(asking, read.outcomes(workspace)))):
        return on_outcomes(asking, tested, demands, judgements)
    return on_withheld(asking, tested, withheld or WITHHELD, judgements)
