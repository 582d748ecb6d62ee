"""At most so many on a panel come from any one country. One whose country is unknown is not counted."""

import numpy as np

from collegium.answers.reviewers.panel_rules import PanelRule
from collegium.errors import InputError
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Counts
from collegium.notices import Notice


def groups(problem: AssignmentProblem, rule: PanelRule) -> list[set[str]]:
    if problem.countries is None:
        raise InputError(Notice("solving.needs_conference", rule=str(rule)))
    return [set(own) for own in problem.countries]


def limit(problem: AssignmentProblem, rule: PanelRule) -> Counts:
    return np.full_like(problem.needed, rule.number)
