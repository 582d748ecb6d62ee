"""Repair a run of `randomized` by another draw, so that a drop-out cannot secure a paper for a friend.

The cap holds over all the draws together: a pair that has had the chance p, and lost, gets at most
(cap - p) / (1 - p) in this one.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random

import numpy as np

from collegium.answers.reviewers.solving import Solution, SolverSettings
from collegium.ml.reviewers.solvers import infeasible, optimal, randomized, solution
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Counts, Keys, among
from collegium.ml.reviewers.solvers.randomized import CERTAIN
from collegium.ml.reviewers.solvers.search.flow import Flow, FlowUnits
from collegium.ml.reviewers.solvers.search.gains import Gains
from collegium.notices import Notice, warn
from collegium.text import places_of

Pair = tuple[str, str]


@dataclass(frozen=True)
class _Caps(FlowUnits):
    """A pair that is kept can be certain. One that has had a chance gets what is left of the cap."""

    kept: Keys = field(default_factory=lambda: np.empty(0, np.int64))
    left: Mapping[int, int] = field(default_factory=dict)

    def capacities(self, pool: Keys) -> Counts:
        caps = np.array([self.left.get(key, self.most) for key in pool.tolist()], np.int64)
        return np.where(among(pool, self.kept), self.whole, caps)


def repair(
    problem: AssignmentProblem,
    previous: Sequence[Pair],
    settings: SolverSettings,
    had: Mapping[Pair, float],
    draw: int,
) -> Solution:
    """`had` is each pair's chance over the earlier draws, and `draw` tells this one from them."""
    problem.scores.require_finite()
    infeasible.check_quotas(problem)
    flow, kept = afresh(problem, previous, settings)
    if left := _left(problem, had, settings.max_probability):
        caps = _Caps(randomized.share_of(settings).most, CERTAIN, kept, left)
        strict, _ = optimal.highest_total(Gains.of(problem, kept), True, caps)
        if sum(strict.shortfall) > sum(flow.shortfall):
            warn(Notice("repairs.second_chances", cap=settings.max_probability))
        else:
            flow = strict
    # With the seed alone, this draw would repeat the luck of the first.
    chosen = randomized.draw(problem, flow, Random(f"{settings.seed} {draw}"))
    new = ~among(flow.chosen, kept)
    chances = randomized.chances_of(problem, flow.chosen[new], flow.amounts[new])
    return replace(solution.describe(problem, chosen, settings), chances=chances)


def afresh(
    problem: AssignmentProblem, previous: Sequence[Pair], settings: SolverSettings
) -> tuple[Flow, Keys]:
    """Give the chances under the cap of this draw alone, and the pairs that they keep as far as they can."""
    share, kept = randomized.share_of(settings), problem.keys_of_ids(previous)
    flow, _ = optimal.highest_total(Gains.of(problem, kept), True, _Caps(share.most, CERTAIN, kept))
    if any(flow.shortfall) and not settings.allow_partial:
        raise infeasible.explain(problem, share)
    return flow, kept


def _left(problem: AssignmentProblem, had: Mapping[Pair, float], cap: float) -> dict[int, int]:
    papers, reviewers = places_of(problem.scores.papers), places_of(problem.scores.reviewers)
    return {
        papers[paper] * len(reviewers) + reviewers[reviewer]: int(
            max(cap - chance, 0) / (1 - chance) * CERTAIN
        )
        for (paper, reviewer), chance in had.items()
        if paper in papers and reviewer in reviewers and chance < 1 and cap < 1
    }
