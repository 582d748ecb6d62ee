"""From chosen pairs to a solution: names, scores, alternates, and warnings of what is left open."""

import math

import numpy as np

from collegium.answers.reviewers.scores import row_blocks
from collegium.answers.reviewers.solving import ScoredPair, Solution, SolverSettings
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Keys, union
from collegium.ml.reviewers.solvers.search.effort import Effort
from collegium.notices import Notice, warn


def describe(
    problem: AssignmentProblem, chosen: Keys, settings: SolverSettings, effort: Effort | None = None
) -> Solution:
    panels = union(chosen, problem.fixed)
    filled, loads = problem.counts(panels)
    empty = problem.needed - filled
    if empty.any():
        warn(Notice("solving.left_empty", seats=empty.sum(), papers=problem.paper_names(empty > 0)))
    if (idle := loads < problem.min_load).any():
        warn(Notice("solving.under_min_load", reviewers=problem.reviewer_names(idle)))
    gap = _gap(problem, chosen, effort.bound) if effort and effort.bound is not None else None
    if effort and effort.was_cut:
        code = "solving.stopped" if effort.is_fullest and gap is not None else "solving.stopped_early"
        warn(Notice(code, seconds=effort.seconds, percent=100 * (gap or 0)))
    return Solution(
        _scored(problem, panels),
        _scored(problem, _alternates(problem, panels, settings.alternates)) if settings.alternates else [],
        {paper: seats for paper, seats in zip(problem.scores.papers, empty.tolist(), strict=True) if seats},
        settings.seed,
        gap=gap,
    )


def _gap(problem: AssignmentProblem, chosen: Keys, bound: float) -> float:
    """The share of the total by which another assignment could be better."""
    with np.errstate(over="ignore"):
        free, forced = (float(problem.scores_at(keys).sum()) for keys in (chosen, problem.fixed))
    if not free < bound < math.inf:
        return 0.0
    return round((bound - free) / (max(abs(bound + forced), abs(free + forced)) or 1), 6)


def _alternates(problem: AssignmentProblem, panels: Keys, count: int) -> Keys:
    barred, reviewers = union(panels, problem.closed), problem.shape[1]
    count, found = min(count, reviewers), []
    for rows in row_blocks(*problem.shape):
        scores = np.where(problem.max_load > 0, problem.scores.values[rows], -np.inf)
        scores[problem.within(barred, rows)] = -np.inf
        best = np.argpartition(scores, -count, axis=1)[:, -count:]
        keys = np.arange(rows.start, rows.stop)[:, None] * reviewers + best
        found.append(keys[np.take_along_axis(scores, best, axis=1) > -np.inf])
    return union(*found)


def _scored(problem: AssignmentProblem, keys: Keys) -> list[ScoredPair]:
    """Name and score the pairs, in the order of the papers and best first."""
    matrix, (papers, reviewers) = problem.scores, problem.places(keys)
    scores = matrix.values[papers, reviewers].astype(str).astype(float)  # so that a float32 0.9 stays 0.9
    order = np.lexsort((-scores, papers))
    return [
        ScoredPair(matrix.papers[paper], matrix.reviewers[reviewer], score)
        for (paper, reviewer), score in zip(problem.pairs(keys[order]), scores[order].tolist(), strict=True)
    ]
