"""The highest total under panel rules: an integer program over few pairs, and a proof that no other helps."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from collegium.ml.arrays import Floats
from collegium.ml.reviewers.solvers import infeasible
from collegium.ml.reviewers.solvers.panel_rules.group_rules import PanelRules
from collegium.ml.reviewers.solvers.problem import Keys, among, union
from collegium.ml.reviewers.solvers.search.gains import STEPS, Gains
from collegium.ml.reviewers.solvers.search.pool import Block, best_outside, usual_width, worthless
from collegium.ml.reviewers.solvers.search.program import Program, Relaxation

TOLERANCE = 1e-6  # of the range of the scores
NEAR_MISS = 0.02  # prices shift in each round, so such pairs would each cost a round of their own
FIRST_REACH = 1e-3


@dataclass(frozen=True)
class Aim:
    """An aim is what is maximised. `outside` is what the pairs outside the pool would add to it."""

    pairs: Callable[[Keys], Floats]
    outside: Block
    shortfall: float = 0
    grain: float = 1  # the least by which two answers count as different


def highest_total(gains: Gains, rules: PanelRules, partial: bool, pool: Keys) -> tuple[Keys, Keys]:
    """Fill the most seats, then keep the most favoured pairs, and then reach the highest total."""
    problem, plain = gains.problem, replace(gains, bonus=0)
    if "senior" in rules.names and not partial:
        infeasible.check_seniors(problem)
    search = _AimSearch(rules, pool)
    fill = Aim(lambda keys: np.zeros(len(keys)), worthless(problem), shortfall=-1)
    chosen = search.settle(fill)
    if search.value(fill, chosen) < 0 and not partial:
        raise infeasible.under_rules(problem, rules.names, chosen)
    if len(gains.favoured):
        search.settle(Aim(lambda keys: among(keys, gains.favoured).astype(float), worthless(problem)))
    total = Aim(
        lambda keys: plain.at(keys) / gains.steps,
        lambda rows: plain.block(rows) / gains.steps,
        grain=TOLERANCE,
    )
    return search.settle(total), search.pool


class _AimSearch:
    def __init__(self, rules: PanelRules, pool: Keys) -> None:
        self.rules, self.pool = rules, pool
        self._settled: list[tuple[Aim, float]] = []

    def settle(self, aim: Aim) -> Keys:
        """Maximise, and hold every later aim to the value reached."""
        while True:
            program, objective = self._program(aim, self.pool)
            relaxed = program.relax(objective)
            if aim.shortfall and relaxed.bound > -TOLERANCE:  # nothing is short, which needs no prices
                relaxed = replace(relaxed, duals=0 * relaxed.duals, margins=0 * relaxed.margins)
            reduced = program.reduced(aim.outside, relaxed.duals)
            if not self._widen(reduced, TOLERANCE):
                break
            self._widen(reduced, -NEAR_MISS)
        whole = np.allclose(relaxed.amounts, relaxed.amounts.round(), rtol=0, atol=TOLERANCE)
        chosen = program.chosen(relaxed.amounts) if whole else self._branch(aim, relaxed, reduced)
        self._settled.append((aim, self.value(aim, chosen)))
        return chosen

    def _branch(self, aim: Aim, relaxed: Relaxation, reduced: Block) -> Keys:
        """An answer within `reach` of the bound agrees with the relaxation wherever the margin is larger."""
        priced, reach = self.pool, FIRST_REACH
        while True:
            hopeless, certain = priced[relaxed.margins < -reach], priced[relaxed.margins > reach]
            program, objective = self._program(aim, self.pool[~among(self.pool, hopeless)])
            if (chosen := program.solve(objective, certain)) is None:
                needed = np.inf
            elif (needed := relaxed.bound - self.value(aim, chosen) - aim.grain + TOLERANCE / 2) <= 0:
                return chosen
            further = min(needed, 4 * reach)
            if not self._widen(reduced, -further) and chosen is not None and needed <= reach:
                return chosen
            reach = max(reach, further)

    def value(self, aim: Aim, chosen: Keys) -> float:
        return float(aim.pairs(chosen).sum() + aim.shortfall * self.rules.problem.shortfall(chosen))

    def _program(self, aim: Aim, pool: Keys) -> tuple[Program, Floats]:
        program = Program(self.rules, pool)
        for earlier, reached in self._settled:
            program.require([program.row(earlier.pairs(pool), earlier.shortfall)], [reached])
        return program, program.row(aim.pairs(pool), aim.shortfall)

    def _widen(self, reduced: Block, above: float) -> bool:
        problem = self.rules.problem
        width = usual_width(problem)
        more = best_outside(problem, self.pool, lambda rows: reduced(rows) * STEPS, width, above * STEPS)
        self.pool = union(self.pool, more)
        return bool(len(more))
