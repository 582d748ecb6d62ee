"""Local search for aims that are not a sum over pairs.

One seat of every panel is freed at random. With the other seats held, any aim that sums over panels is a sum
over pairs again, so a flow refills all the freed seats at once, and never for the worse.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from collegium.ml.arrays import Floats
from collegium.ml.reviewers.solvers.panel_rules.slots import PanelRules
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Counts, Keys, among, pair_array, union
from collegium.ml.reviewers.solvers.search.flow import Flow
from collegium.ml.reviewers.solvers.search.gains import STEPS

Worth = Callable[[Keys, Keys], Floats]  # given the pairs that are held, what each candidate would add


def exchange(rules: PanelRules, chosen: Keys, pool: Keys, worth: Worth, random: np.random.Generator) -> Keys:
    """`pool` must hold the chosen pairs. An empty seat can be the freed one, and so pass to another paper."""
    opening = Opening(rules, chosen, random.integers(np.maximum(rules.problem.seats, 1)))
    return opening.refill(pool, worth)


class Opening:
    """The panels, each with the seat freed that `seats` gives for its paper. Empty seats come last."""

    def __init__(self, rules: PanelRules, chosen: Keys, seats: Counts) -> None:
        papers = rules.problem.places(chosen)[0]
        is_freed = np.arange(len(chosen)) - papers.searchsorted(papers) == seats[papers]
        self.rules, self.held, self.freed = rules, chosen[~is_freed], chosen[is_freed]
        rest = replace(rules.problem, forbidden=pair_array()).forcing(self.held)
        self.rest: AssignmentProblem = replace(rest, needed=rest.needed - np.maximum(rest.seats - 1, 0))

    def refill(self, pool: Keys, worth: Worth, *, fuller: bool = False, evenly: bool = False) -> Keys:
        """Fill as many seats as were freed, or with `fuller` as many as can be."""
        rest, candidates = self.rest, self.rest.only_open(pool)
        candidates = candidates[self.rules.admit(candidates, self.held)]
        gains = worth(rest.fixed, candidates)
        gains = np.rint(gains / (abs(gains).max(initial=0) or 1) * STEPS)
        # Two panels are refilled at once, and could close a cycle between them.
        fits = self.rules.fitting(
            candidates, gains + 3 * STEPS * among(candidates, self.freed), cycles_only=True
        )
        candidates, gains = candidates[fits], gains[fits]
        empty = int(rest.seats.sum()) - len(self.freed)
        shortfall = empty, rest.shortfall(self.freed) - empty
        if fuller:
            shortfall = Flow(rest, candidates, 0 * gains, None).shortfall
        return union(self.held, Flow(rest, candidates, gains, shortfall, evenly=evenly).chosen)
