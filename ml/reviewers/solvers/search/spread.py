"""Pass seats between reviewers whose scores are equal, to even out the loads. No panel's sum changes."""

import numpy as np

from collegium.ml.arrays import Floats, Mask
from collegium.ml.reviewers.solvers.panel_rules.slots import PanelRules
from collegium.ml.reviewers.solvers.problem import Keys, among, union
from collegium.ml.reviewers.solvers.search.exchange import Opening
from collegium.ml.reviewers.solvers.search.gains import STEPS
from collegium.ml.reviewers.solvers.search.pool import best_outside, usual_width

SWEEPS, PATIENCE = 8, 2


def spread(rules: PanelRules, chosen: Keys, kept: Keys | None = None) -> Keys:
    """The pairs that are `kept` stay."""
    problem, random = rules.problem, np.random.default_rng(0)

    def unevenness(keys: Keys) -> int:
        return int(np.square(problem.counts(union(keys, problem.fixed))[1]).sum())

    filled, idle_sweeps = np.maximum(problem.counts(chosen)[0], 1), 0
    for _ in range(SWEEPS):
        before, first, has_ties = unevenness(chosen), random.integers(filled), False
        for turn in range(filled.max()):
            opening = Opening(rules, chosen, (first + turn) % filled)
            movable = opening.freed if kept is None else opening.freed[~among(opening.freed, kept)]
            if len(rivals := _equals(rules, chosen, opening.held, movable, random)):
                pool, has_ties = union(opening.freed, rivals), True
                moved = opening.refill(pool, lambda _, candidates: np.zeros(len(candidates)), evenly=True)
                chosen = min(moved, chosen, key=unevenness)  # a move that gains nothing can open the way
        idle_sweeps += unevenness(chosen) == before
        if not has_ties or idle_sweeps == PATIENCE:
            break
    return chosen


def _equals(rules: PanelRules, chosen: Keys, held: Keys, movable: Keys, random: np.random.Generator) -> Keys:
    """Find reviewers who score the same as the one in a paper's movable seat, the least loaded first."""
    problem, shut_out = rules.problem, rules.shut_out(held)
    levels, loads = np.full(problem.shape[0], np.nan), problem.counts(union(chosen, problem.fixed))[1]
    levels[problem.places(movable)[0]] = problem.scores_at(movable)

    def worth(rows: slice) -> Floats:
        is_equal = (problem.scores.values[rows] == levels[rows, None]) & ~shut_out(rows)
        block = np.full(is_equal.shape, -np.inf)
        idleness = -np.broadcast_to(loads, block.shape)[is_equal]
        block[is_equal] = STEPS * (idleness + 1.5 * random.random(len(idleness)))  # not the same few for all
        return block

    found = best_outside(problem, chosen, worth, 2 * usual_width(problem))
    is_tied: Mask = problem.scores_at(found) == levels[problem.places(found)[0]]
    return found[is_tied]
