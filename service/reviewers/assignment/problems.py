"""State a conference as a problem for a solver."""

import hashlib
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from collegium.answers.reviewers.assignments import ConflictOfInterest, RunSettings, some_conflicts
from collegium.errors import InputError
from collegium.ml.reviewers.committee import Committee
from collegium.ml.reviewers.problem import AssignmentProblem


def state_problem(
    committee: Committee, conflicts: Sequence[ConflictOfInterest], settings: RunSettings
) -> AssignmentProblem:
    """A submission's or a reviewer's own quota overrides the general one."""
    quotas, constraints, reviewers = settings.quotas, settings.constraints, committee.reviewers
    forced = {committee.cell(*pair) for pair in constraints.forced} - {None}
    if barred := [each for each in conflicts if committee.cell(each.paper, each.reviewer) in forced]:
        raise InputError(f"A forced pair cannot have a conflict of interest: {some_conflicts(barred)}.")
    max_load = [_own(each["max_load"], max(quotas.max_load, each["min_load"] or 0)) for each in reviewers]
    min_load = [
        _own(each["min_load"], min(quotas.min_load, most))
        for each, most in zip(reviewers, max_load, strict=True)
    ]
    in_conflict = ((each.paper, each.reviewer) for each in conflicts)
    return AssignmentProblem(
        committee.scores(),
        needed=np.array([_own(each["reviews_needed"], quotas.per_paper) for each in committee.submissions]),
        min_load=np.array(min_load),
        max_load=np.array(max_load),
        forbidden=_cells(committee, [*in_conflict, *constraints.forbidden]),
        forced=_cells(committee, constraints.forced),
        senior=np.array([committee.is_senior(each) for each in reviewers]),
        institutions=[frozenset(each["places"]) for each in reviewers],
        paper_areas=committee.paper_areas,
        reviewer_areas=committee.reviewer_areas,
        paper_topics=committee.affinity.topics.submissions,
        reviewer_topics=committee.affinity.topics.reviewers,
    )


def digest(problem: AssignmentProblem) -> str:
    """It changes when a solver would be asked something else."""
    groups = (problem.institutions, problem.paper_areas, problem.reviewer_areas)
    named = problem.scores.papers, problem.scores.reviewers, [[*map(sorted, each or ())] for each in groups]
    hashed = hashlib.blake2b(repr(named).encode(), digest_size=10)
    quotas = problem.needed, problem.min_load, problem.max_load
    for array in (problem.scores.values, *quotas, problem.forbidden, problem.forced, problem.senior):
        hashed.update(np.asarray(array).tobytes())
    return hashed.hexdigest()


def _own(own: int | None, general: int) -> int:
    return general if own is None else own


def _cells(committee: Committee, pairs: Iterable[tuple[str, str]]) -> NDArray[np.int64]:
    cells = {cell for pair in pairs if (cell := committee.cell(*pair))}
    return np.array(sorted(cells), np.int64).reshape(-1, 2)
