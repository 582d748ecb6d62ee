"""The panels that break a rule, and so need a repair."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from collegium.answers.reviewers.panel_rules import PanelRule
from collegium.ml.reviewers.solvers.panel_rules.labels import least
from collegium.ml.reviewers.solvers.panel_rules.slots import PanelRules
from collegium.ml.reviewers.solvers.problem import AssignmentProblem


def papers_against(rule: str, problem: AssignmentProblem, pairs: Sequence[tuple[str, str]]) -> set[str]:
    seated = problem.keys_of_ids(pairs)
    # A panel of the wrong size is a fault of another kind.
    sizes = np.maximum(problem.needed, problem.counts(seated)[0]).clip(min=least(PanelRule.parse(rule)))
    places, _ = problem.places(PanelRules(replace(problem, needed=sizes), [rule]).broken_by(seated))
    return {problem.scores.papers[place] for place in places}
