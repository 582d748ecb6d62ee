"""No two reviewers on a panel have written together. The reviewers on one byline are a group."""

import numpy as np

from collegium.answers.reviewers.panel_rules import PanelRule
from collegium.errors import InputError
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Counts
from collegium.notices import Notice


def groups(problem: AssignmentProblem, rule: PanelRule) -> list[set[int]]:
    """A byline that is part of another adds nothing."""
    if problem.bylines is None:
        raise InputError(Notice("solving.needs_conference", rule=str(rule)))
    teams: list[set[int]] = [set() for _ in problem.scores.reviewers]
    for number, byline in enumerate(sorted(problem.bylines, key=len, reverse=True)):
        if len(byline) > 1 and not set.intersection(*(teams[member] for member in byline)):
            for member in byline:
                teams[member].add(number)
    return teams


def limit(problem: AssignmentProblem, rule: PanelRule) -> Counts:
    return np.ones_like(problem.needed)
