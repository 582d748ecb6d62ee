"""Measure each method and weighting: on the recorded outcomes, or else on outputs that are withheld."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from collegium import limits
from collegium.answers.labs.matches import LabEvaluation, LabFigures
from collegium.answers.labs.options import KINDS, Judgements, Matching
from collegium.errors import NotReadyError, require_range
from collegium.ml.arrays import Floats
from collegium.ml.labs.ahp import ahp_weights
from collegium.ml.labs.demands import problem_of
from collegium.ml.labs.learning import LEAST_DEMANDS, Example, learn_weights
from collegium.ml.labs.retrieval import Scope
from collegium.runtime.progress import track
from collegium.service.labs.matcher import Matcher
from collegium.service.labs.outcomes import Case, cases
from collegium.service.workspace import Workspace

WITHHELD = 500
FOLDS = 5
METHODS = ("hybrid", "bm25")


def evaluate(
    workspace: Workspace,
    *,
    methods: Sequence[str] = METHODS,
    withheld: int | None = None,
    judgements: Judgements | None = None,
) -> LabEvaluation:
    """A demand's answer is a lab that signed, or else one that was contacted."""
    matchers = {method: Matcher(workspace, Matching(method), stored=True) for method in methods}
    judged = {"ahp": ahp_weights(judgements)} if judgements else {}
    asking = Matcher(workspace, Matching("bm25" if set(methods) == {"bm25"} else "hybrid"), stored=True)
    scope, basis, found = asking.scope, "outcomes", cases(workspace, asking) if withheld is None else []
    if not any(_answers(statuses) for _, statuses in found):
        basis, (scope, found) = (
            "withheld outputs",
            _withhold(asking, WITHHELD if withheld is None else withheld),
        )
    learned = _cross_validated(asking, scope, found) if basis == "outcomes" else []
    ranks: dict[tuple[str, str], list[float]] = defaultdict(list)
    declined: dict[tuple[str, str], list[bool]] = defaultdict(list)
    for number, (question, statuses) in enumerate(track(found, "Evaluating")):
        weightings: dict[str, Floats | None] = {"depth": None, "entropy": None, "equal": None, **judged}
        if learned:
            weightings["learned"] = learned[number % len(learned)]
        for method, matcher in matchers.items():
            scored = matcher.score(question, scope)
            for weighting, weights in weightings.items():
                places = np.argsort(scored.order(scored.weigh(weighting, weights))) + 1
                if answers := _answers(statuses):
                    ranks[method, weighting].append(places[answers].min())
                declined[method, weighting] += [
                    places[lab] <= 5 for lab in statuses if statuses[lab] == "declined"
                ]
    figures = [_figures(*key, np.array(each), declined[key]) for key, each in ranks.items()]
    return LabEvaluation(basis, sum(bool(_answers(statuses)) for _, statuses in found), figures)


def _answers(statuses: dict[int, str]) -> list[int]:
    wanted = "signed" if "signed" in statuses.values() else "contacted"
    return [lab for lab, status in statuses.items() if status == wanted]


def _withhold(matcher: Matcher, count: int) -> tuple[Scope, list[Case]]:
    """At most a fifth of the outputs. Each is a demand, and its lab the answer."""
    require_range("--withheld", count, 1, limits.TOP)
    index = matcher.index
    outputs = np.unique(index.work_of[index.kinds[index.work_of] != KINDS.index("description")])
    chosen = np.random.default_rng(0).permutation(outputs)[: min(count, len(outputs) // 5)]
    scope = Scope.of(index, works=~np.isin(np.arange(len(index.ids)), chosen))
    answers = {
        work: np.flatnonzero(np.isin(scope.labs, index.lab_of[index.work_of == work])) for work in chosen
    }
    if not (answers := {work: labs for work, labs in answers.items() if len(labs)}):
        raise NotReadyError(
            "No lab was contacted or has signed, and there are too few outputs to withhold some."
        )
    texts = [problem_of(dict(zip(("title", "abstract"), index.texts[work], strict=True))) for work in answers]
    statuses = (dict.fromkeys(labs.tolist(), "signed") for labs in answers.values())
    return scope, list(zip(matcher.questions(texts), statuses, strict=True))


def _cross_validated(matcher: Matcher, scope: Scope, found: list[Case]) -> list[Floats]:
    """Weights for each fold, learned from the others, so that no demand is judged by its own outcome."""
    if len(found) * (FOLDS - 1) // FOLDS < LEAST_DEMANDS:
        return []
    examples = [Example.of(matcher.score(question, scope), statuses) for question, statuses in found]
    return [
        learn_weights([each for at, each in enumerate(examples) if at % FOLDS != fold])
        for fold in range(FOLDS)
    ]


def _figures(method: str, weighting: str, ranks: Floats, declined: list[bool]) -> LabFigures:
    mrr, *tops = (round(float(np.mean(each)), 4) for each in (1 / ranks, ranks <= 1, ranks <= 5, ranks <= 10))
    share = round(float(np.mean(declined)), 4) if declined else None
    return LabFigures(method, weighting, mrr, tops[0], tops[1], tops[2], share)
