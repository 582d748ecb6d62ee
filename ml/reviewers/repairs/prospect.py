"""Whether a repair can succeed. That depends on no score, so it is known before any text is read."""

from collections.abc import Sequence

from collegium.answers.reviewers.solving import SolverSettings
from collegium.errors import CollegiumError
from collegium.ml.reviewers.repairs import lottery
from collegium.ml.reviewers.solvers import infeasible, optimal
from collegium.ml.reviewers.solvers.panel_rules.slots import PanelRules
from collegium.ml.reviewers.solvers.problem import AssignmentProblem
from collegium.ml.reviewers.solvers.search.gains import Gains


def obstacle(
    problem: AssignmentProblem, previous: Sequence[tuple[str, str]], settings: SolverSettings
) -> CollegiumError | None:
    """Return the refusal that a repair would meet."""
    try:
        infeasible.check_quotas(problem)
        if settings.solver == "randomized":
            lottery.afresh(problem, previous, settings)
        else:
            optimal.best_panels(
                Gains.of(problem), PanelRules(problem, settings.rules), settings.allow_partial
            )
    except CollegiumError as refusal:
        return refusal
    return None
