"""Share out the seats that must stay empty.

The highest total would leave the hardest papers with no reviewer, so that the others can have three.
"""

import numpy as np

from collegium.ml.arrays import Floats
from collegium.ml.reviewers.solvers.panel_rules.slots import PanelRules
from collegium.ml.reviewers.solvers.problem import Counts, Keys, union
from collegium.ml.reviewers.solvers.search.exchange import exchange
from collegium.ml.reviewers.solvers.search.gains import Gains
from collegium.ml.reviewers.solvers.search.mending import stand_ins

PATIENCE = 20  # rounds that make the panels no more even, and win back some of the total


def share_out(rules: PanelRules, chosen: Keys, pool: Keys | None = None) -> Keys:
    """Pass seats from larger panels to smaller ones. Where none can pass, the pairs stay as they are."""
    problem, random = rules.problem, np.random.default_rng(0)

    def sizes(keys: Keys) -> Counts:
        return problem.counts(union(keys, problem.fixed))[0]

    def unevenness(keys: Keys) -> int:
        return int(np.square(sizes(keys)).sum())

    largest = sizes(chosen)[problem.places(chosen)[0]].max(initial=0)
    if not (sizes(chosen) < np.minimum(problem.needed, largest - 1)).any():
        return chosen
    gains, outweighs = Gains.of(problem), problem.shape[0] + 1

    def worth(held: Keys, candidates: Keys) -> Floats:
        lacking = problem.needed.max() - sizes(held)[problem.places(candidates)[0]]
        return np.asarray(outweighs * lacking + gains.at(candidates) / gains.steps)

    shared, pool, idle_rounds = chosen, chosen if pool is None else pool, 0
    while idle_rounds < PATIENCE:
        before, pool = unevenness(shared), union(pool, stand_ins(gains, rules, shared, pool, random))
        shared = exchange(rules, shared, pool, worth, random)
        idle_rounds = 0 if unevenness(shared) < before else idle_rounds + 1
    return min(chosen, shared, key=unevenness)
