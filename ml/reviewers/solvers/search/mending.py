"""Turn an assignment that breaks the panel rules into one that keeps them, quickly and without a proof."""

import numpy as np

from collegium.ml.arrays import Floats
from collegium.ml.reviewers.solvers.panel_rules.slots import PanelRules
from collegium.ml.reviewers.solvers.problem import Keys, union
from collegium.ml.reviewers.solvers.search.exchange import Opening
from collegium.ml.reviewers.solvers.search.gains import Gains
from collegium.ml.reviewers.solvers.search.pool import best_outside, usual_width

PATIENCE = 4  # rounds that fill no further seat


def mend(gains: Gains, rules: PanelRules, broken: Keys, pool: Keys, shortfall: int) -> tuple[Keys, Keys]:
    """Drop the weaker of the pairs that clash, and fill seats down to this shortfall, as far as that goes.

    Return the pairs and a wider pool.
    """
    problem, random = gains.problem, np.random.default_rng(0)
    chosen, idle_rounds = broken[rules.fitting(broken, gains.at(broken))], 0
    while (short := problem.shortfall(chosen)) > shortfall and idle_rounds < PATIENCE:
        pool = union(pool, stand_ins(gains, rules, chosen, pool, random))
        filled = problem.counts(chosen)[0]
        seats = np.where(filled < problem.seats, filled, random.integers(np.maximum(filled, 1)))
        chosen = Opening(rules, chosen, seats).refill(pool, lambda _, keys: gains.at(keys), fuller=True)
        idle_rounds += problem.shortfall(chosen) == short
        if idle_rounds and rules.effort.is_spent():
            break
    return chosen, pool


def stand_ins(gains: Gains, rules: PanelRules, chosen: Keys, pool: Keys, random: np.random.Generator) -> Keys:
    """For each paper with an empty seat, find reviewers who fit its panel, and first those who have room."""
    problem, shut_out = gains.problem, rules.shut_out(chosen)
    filled, loads = problem.counts(chosen)
    is_wanted = (loads < problem.room).astype(float) + (loads < problem.owed)

    def worth(rows: slice) -> Floats:
        block = gains.block(rows)
        block += gains.steps * (is_wanted + random.random(block.shape) / 2)  # not the same few for all
        is_open = (filled[rows, None] < problem.seats[rows, None]) | (loads < problem.owed)
        return np.where(is_open & ~shut_out(rows), block, -np.inf)

    return best_outside(problem, pool, worth, usual_width(problem) // 2 + 1)
