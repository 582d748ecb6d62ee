"""At most or at least so many on a panel have a label. The rule `senior` asks for one with that label.

"At least" limits the seats of all the others, so a panel that cannot get enough keeps a seat empty.
"""

import numpy as np

from collegium.answers.reviewers.panel_rules import PanelRule
from collegium.errors import InfeasibleError, InputError
from collegium.ml.arrays import Mask
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Counts
from collegium.notices import Notice
from collegium.text import slug


def groups(problem: AssignmentProblem, rule: PanelRule) -> list[set[str]]:
    limited = holders(problem, rule) == (rule.kind == "at most")
    return [{rule.label} if is_limited else set() for is_limited in limited]


def limit(problem: AssignmentProblem, rule: PanelRule) -> Counts:
    if rule.kind == "at most":
        return np.full_like(problem.needed, rule.number)
    if (small := (problem.needed > 0) & (problem.needed < least(rule))).any():
        raise InfeasibleError(
            Notice("solving.too_few_seats", rule=str(rule), papers=problem.paper_names(small))
        )
    return np.maximum(problem.needed - least(rule), 0)


def least(rule: PanelRule) -> int:
    return {"senior": 1, "at least": rule.number}.get(rule.kind, 0)


def holders(problem: AssignmentProblem, rule: PanelRule) -> Mask:
    """Mark the reviewers who have the rule's label."""
    if "senior" in (rule.kind, rule.label):
        if problem.senior is None:
            raise InputError(Notice("solving.senior_unknown"))
        return problem.senior
    if problem.labels is None:
        raise InputError(Notice("solving.needs_conference", rule=str(rule)))
    return np.array([slug(rule.label) in own for own in problem.labels], bool)
