"""Turn scores into panels. A solver is a module whose `solve` gives the keys of the pairs that it chose."""

import math
from collections.abc import Sequence

from collegium.answers.reviewers.solving import Solution, SolverSettings
from collegium.errors import InputError
from collegium.ml.reviewers.solvers import ardc, fair, infeasible, optimal, randomized, solution
from collegium.ml.reviewers.solvers.panel_rules import topics
from collegium.ml.reviewers.solvers.panel_rules.slots import PanelRules
from collegium.ml.reviewers.solvers.panel_rules.topics import topic_coverage
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, among, union
from collegium.ml.reviewers.solvers.search.effort import Effort
from collegium.ml.reviewers.solvers.search.empty_seats import share_out
from collegium.ml.reviewers.solvers.search.gains import Gains
from collegium.notices import Notice

__all__ = ["repair", "solve", "topic_coverage"]

_SOLVERS = {"optimal": optimal.solve, "fair": fair.solve, "ardc": ardc.solve}


def solve(problem: AssignmentProblem, settings: SolverSettings) -> Solution:
    settings.require_honoured_rules()
    rules = _checked(problem, settings)
    if settings.solver == "randomized":  # it also gives the chances, which a repair needs
        return randomized.solve(problem, settings)
    chosen = _SOLVERS[settings.solver](problem, rules, settings)
    if "topics" in settings.rules:
        chosen = topics.widen(rules, chosen, settings)
    return solution.describe(problem, chosen, settings, rules.effort)


def repair(
    problem: AssignmentProblem, previous: Sequence[tuple[str, str]], settings: SolverSettings
) -> Solution:
    """Keep as many of the previous pairs as can be kept, then seek the best total, whichever the solver."""
    rules = _checked(problem, settings)
    gains = Gains.of(problem, problem.keys_of_ids(previous))
    chosen, _ = optimal.best_panels(gains, rules, settings.allow_partial)
    kept = among(chosen, gains.favoured)
    rest = PanelRules(problem.forcing(chosen[kept]), settings.rules)
    new = share_out(rest, chosen[~kept])
    chosen = union(chosen[kept], topics.widen(rest, new, settings) if "topics" in settings.rules else new)
    return solution.describe(problem, chosen, settings, rules.effort)


def _checked(problem: AssignmentProblem, settings: SolverSettings) -> PanelRules:
    if not all(problem.shape):
        raise InputError(Notice("solving.empty"))
    problem.scores.require_finite()
    if "topics" in settings.rules:
        topics.TopicCoverage(problem)  # refuses a problem without topics before any work is done
    infeasible.check_quotas(problem)
    # Without rules every solver ends by itself, and so gives the same answer on every machine.
    return PanelRules(problem, settings.rules, Effort(settings.time_limit if settings.rules else math.inf))
