"""No two reviewers on a panel share an institution."""

from collections import Counter

import numpy as np

from collegium.answers.reviewers.panel_rules import PanelRule
from collegium.errors import InputError
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Counts
from collegium.notices import Notice


def groups(problem: AssignmentProblem, rule: PanelRule) -> list[set[str]]:
    """Put each reviewer into a group for every institution that they share with another."""
    if problem.institutions is None:
        raise InputError(Notice("solving.institutions_unknown"))
    sizes = Counter(name for own in problem.institutions for name in own)
    return [{name for name in own if sizes[name] > 1} for own in problem.institutions]


def limit(problem: AssignmentProblem, rule: PanelRule) -> Counts:
    """An institution may take one of a paper's seats."""
    return np.ones_like(problem.needed)
