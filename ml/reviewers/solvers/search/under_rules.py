"""The highest total under panel rules: an integer program over few pairs, and a proof that no other helps.

The search always holds an assignment that keeps the rules, so it can stop at any time.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from collegium.errors import InfeasibleError
from collegium.ml.arrays import Floats
from collegium.ml.reviewers.solvers import infeasible
from collegium.ml.reviewers.solvers.panel_rules.slots import PanelRules
from collegium.ml.reviewers.solvers.problem import Keys, among, union
from collegium.ml.reviewers.solvers.search.effort import TimeLimitError
from collegium.ml.reviewers.solvers.search.exchange import exchange
from collegium.ml.reviewers.solvers.search.flow import Flow
from collegium.ml.reviewers.solvers.search.gains import STEPS, Gains
from collegium.ml.reviewers.solvers.search.mending import mend
from collegium.ml.reviewers.solvers.search.pool import (
    Block,
    best_outside,
    less_prices,
    usual_width,
    worthless,
)
from collegium.ml.reviewers.solvers.search.program import Program, Relaxation
from collegium.ml.reviewers.solvers.search.spread import spread

TOLERANCE = 1e-6  # of the range of the scores
EXACT_SEATS = 500  # with more, the last hundredths of a percent can take hours to prove
CLOSE_ENOUGH = 3e-4  # of the range of the scores, for each seat
NEAR_MISS = 0.02  # prices shift in each round, so such pairs would each cost a round of their own
FIRST_REACH = 1e-3
EXCHANGES = 6


@dataclass(frozen=True)
class Aim:
    """An aim is what is maximised. `outside` is what the pairs outside the pool would add to it."""

    pairs: Callable[[Keys], Floats]
    outside: Block
    shortfall: float = 0
    grain: float = 1  # the least by which two answers count as different


def highest_total(
    gains: Gains, rules: PanelRules, partial: bool, free: Flow, pool: Keys
) -> tuple[Keys, Keys]:
    """Fill the most seats, then keep the most favoured pairs, and then reach the highest total.

    `free` is the best assignment without the rules.
    """
    problem, plain = gains.problem, replace(gains, bonus=0)
    if not partial:
        infeasible.check_labels(rules)
    search = _AimSearch(gains, rules, free, pool)
    is_fullest = search.fill()
    if problem.shortfall(search.chosen) and not partial:
        raise _refusal(gains, search, pool, is_fullest)
    if len(gains.favoured):
        with rules.effort.share(0.7):
            is_fullest &= search.settle(
                Aim(lambda keys: among(keys, gains.favoured).astype(float), worthless(problem))
            )
    total = Aim(
        lambda keys: plain.at(keys) / gains.steps,
        lambda rows: plain.block(rows) / gains.steps,
        grain=CLOSE_ENOUGH * seats if (seats := len(search.chosen)) > EXACT_SEATS else 3 * TOLERANCE,
    )
    search.settle(total)
    lead = search.bound - search.value(total, search.chosen)
    lead = lead * gains.steps if lead > 3 * TOLERANCE else 0
    rules.effort.bound = float(problem.scores_at(search.chosen).sum()) + gains.in_scores(lead)
    rules.effort.is_fullest = is_fullest
    return spread(rules, search.chosen, gains.favoured), union(search.wide, search.pool)


def _refusal(gains: Gains, search: "_AimSearch", pool: Keys, is_proven: bool) -> InfeasibleError:
    """Blame one rule if it is impossible even alone, and else all of them together."""
    rules = search.rules
    for name in rules.names if is_proven and len(rules.names) > 1 else ():
        alone = _AimSearch(gains, PanelRules(rules.problem, [name], rules.effort), search.free, pool)
        if alone.fill() and rules.problem.shortfall(alone.chosen):
            return infeasible.under_rules(alone.rules, alone.chosen, is_proven)
    return infeasible.under_rules(rules, search.chosen, is_proven)


class _AimSearch:
    """`chosen` is the best assignment so far, and none does better on the latest aim than `bound`."""

    def __init__(self, gains: Gains, rules: PanelRules, free: Flow, pool: Keys) -> None:
        self.gains, self.rules, self.free, problem = gains, rules, free, rules.problem
        self.chosen, self.wide = mend(gains, rules, free.chosen, pool, sum(free.shortfall))
        # A program has a row for each clash in its pool, so it starts from fewer pairs than exchanges use.
        likely = best_outside(
            problem, free.chosen, less_prices(gains.block, *free.prices()), usual_width(problem)
        )
        self.pool = union(free.chosen, likely, gains.favoured)
        self.bound = np.inf
        self._settled: list[tuple[Aim, float]] = []

    def fill(self) -> bool:
        return self.settle(Aim(lambda keys: np.zeros(len(keys)), worthless(self.rules.problem), shortfall=-1))

    def settle(self, aim: Aim) -> bool:
        """Maximise, and hold every later aim to the value reached. Say whether that is proven the best."""
        # The assignment without rules is a bound only among those that do as well on the earlier aims.
        is_level = all(self.value(earlier, self.free.chosen) == reached for earlier, reached in self._settled)
        self.bound = self.value(aim, self.free.chosen) if is_level else float(self.rules.problem.seats.sum())
        with suppress(TimeLimitError):
            if not aim.shortfall:
                self._exchange(aim, self.chosen)
            if not self._is_proven(aim):
                self._prove(aim)
        self._settled.append((aim, self.value(aim, self.chosen)))
        self.pool = union(self.pool, self.chosen)
        return self._is_proven(aim)

    def value(self, aim: Aim, chosen: Keys) -> float:
        return float(aim.pairs(chosen).sum() + aim.shortfall * self.rules.problem.shortfall(chosen))

    def _is_proven(self, aim: Aim) -> bool:
        return self.bound - self.value(aim, self.chosen) <= max(aim.grain - TOLERANCE, 0)

    def _offer(self, aim: Aim, chosen: Keys) -> None:
        if all(self.value(earlier, chosen) >= reached for earlier, reached in self._settled):
            self.chosen = max(self.chosen, chosen, key=lambda keys: self.value(aim, keys))

    def _exchange(self, aim: Aim, chosen: Keys) -> None:
        random, pool = np.random.default_rng(0), union(self.wide, self.pool, chosen)
        for _ in range(EXCHANGES):
            self._offer(aim, chosen)
            if self._is_proven(aim):
                return
            self.rules.effort.require_time()
            chosen = exchange(self.rules, chosen, pool, lambda _, keys: self.gains.at(keys), random)
        self._offer(aim, chosen)

    def _prove(self, aim: Aim) -> None:
        self.pool = union(self.pool, self.chosen)
        while True:
            program, objective = self._program(aim, self.pool)
            relaxed = program.relax(objective)
            if aim.shortfall and relaxed.bound > -TOLERANCE:  # nothing is short, which needs no prices
                relaxed = replace(relaxed, duals=0 * relaxed.duals, margins=0 * relaxed.margins)
            reduced = program.reduced(aim.outside, relaxed.duals)
            beyond = self._most_added(reduced)
            self.bound = min(self.bound, relaxed.bound + beyond)
            self._round(aim, self.pool[relaxed.amounts[: len(self.pool)] > 1 - TOLERANCE])
            if self._is_proven(aim):
                return
            if beyond < aim.grain / 10 or not self._widen(reduced, TOLERANCE):
                break
            self._widen(reduced, -NEAR_MISS)
        self._branch(aim, replace(relaxed, bound=relaxed.bound + beyond), reduced)

    def _round(self, aim: Aim, whole: Keys) -> None:
        """Complete the pairs that the relaxation takes whole."""
        shortfall = 0 if aim.shortfall else self.rules.problem.shortfall(self.chosen)
        rounded, self.wide = mend(self.gains, self.rules, whole, union(self.wide, self.pool), shortfall)
        if aim.shortfall:
            self._offer(aim, rounded)
        else:
            self._exchange(aim, rounded)

    def _branch(self, aim: Aim, relaxed: Relaxation, reduced: Block) -> None:
        """An answer within `reach` of the bound agrees with the relaxation wherever the margin is larger."""
        priced, reach = self.pool, FIRST_REACH
        while not self._is_proven(aim):
            hopeless, certain = priced[relaxed.margins < -reach], priced[relaxed.margins > reach]
            program, objective = self._program(aim, self.pool[~among(self.pool, hopeless)])
            if (chosen := program.solve(objective, certain, gap=aim.grain / 2)) is not None:
                self._offer(aim, chosen)
            if self._is_proven(aim):
                return
            self.rules.effort.require_time()
            reached = self.value(aim, self.chosen)
            needed = relaxed.bound - reached - aim.grain + TOLERANCE
            further = min(needed, 4 * reach)
            if not self._widen(reduced, -further) and needed <= reach:
                self.bound = reached + max(aim.grain - 2 * TOLERANCE, 0)
            reach = max(reach, further)

    def _program(self, aim: Aim, pool: Keys) -> tuple[Program, Floats]:
        program = Program(self.rules, pool)
        for earlier, reached in self._settled:
            program.require([program.row(earlier.pairs(pool), earlier.shortfall)], [reached])
        return program, program.row(aim.pairs(pool), aim.shortfall)

    def _most_added(self, worth: Block) -> float:
        """The most that pairs outside the pool could add, if each took its paper's every seat."""
        problem, most = self.rules.problem, 0.0
        for rows, is_open in problem.blocks():
            is_open[problem.within(self.pool, rows)] = False
            most += float(worth(rows).max(axis=1, where=is_open, initial=0) @ problem.seats[rows])
        return most

    def _widen(self, reduced: Block, above: float) -> bool:
        problem = self.rules.problem
        width = usual_width(problem)
        more = best_outside(problem, self.pool, lambda rows: reduced(rows) * STEPS, width, above * STEPS)
        self.pool = union(self.pool, more)
        return bool(len(more))
