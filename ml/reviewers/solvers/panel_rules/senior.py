"""Every panel has a senior reviewer. A panel that cannot get one keeps a seat empty."""

import numpy as np

from collegium.errors import InputError
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Counts
from collegium.notices import Notice


def groups(problem: AssignmentProblem) -> list[set[str]]:
    """Put the reviewers who are not senior into one group."""
    if problem.senior is None:
        raise InputError(Notice("solving.senior_unknown"))
    return [set() if senior else {"juniors"} for senior in problem.senior]


def limit(problem: AssignmentProblem) -> Counts:
    """That group may take all but one of a paper's seats."""
    return np.maximum(problem.needed - 1, 0)
