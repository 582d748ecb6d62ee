"""Local search for aims that are not a sum over pairs.

One seat of every panel is freed at random. With the other seats held, any aim that sums over panels is a sum
over pairs again, so a flow refills all the freed seats at once, and never for the worse.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from collegium.ml.arrays import Floats
from collegium.ml.reviewers.solvers.panel_rules.group_rules import PanelRules
from collegium.ml.reviewers.solvers.problem import Keys, pair_array, union
from collegium.ml.reviewers.solvers.search.flow import Flow
from collegium.ml.reviewers.solvers.search.gains import STEPS

Worth = Callable[[Keys, Keys], Floats]  # given the pairs that are held, what each candidate would add


def exchange(rules: PanelRules, chosen: Keys, pool: Keys, worth: Worth, random: np.random.Generator) -> Keys:
    """`pool` must hold the chosen pairs. An empty seat can be the freed one, and so pass to another paper."""
    problem = rules.problem
    papers = problem.places(chosen)[0]
    seats = np.arange(len(chosen)) - papers.searchsorted(papers)
    is_freed = seats == random.integers(np.maximum(problem.seats, 1))[papers]
    held, freed = chosen[~is_freed], chosen[is_freed]
    rest = replace(problem, forbidden=pair_array()).forcing(held)
    rest = replace(rest, needed=rest.needed - np.maximum(rest.seats - 1, 0))
    candidates = rest.only_open(pool)
    candidates = candidates[rules.admit(candidates, held)]
    gains = worth(rest.fixed, candidates)
    gains = np.rint(gains / (abs(gains).max(initial=0) or 1) * STEPS)
    empty = int(rest.seats.sum()) - len(freed)
    return union(held, Flow(rest, candidates, gains, (empty, rest.shortfall(freed) - empty)).chosen)
