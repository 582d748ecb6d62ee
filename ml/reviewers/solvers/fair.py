"""Lift the worst-served paper, by the sum of its panel's scores, and then the total.

That is NP-hard. Exchanges of seats come close at any size, and an integer program finishes small problems.
"""

from collections.abc import Callable

import numpy as np

from collegium.answers.reviewers.solving import SolverSettings
from collegium.ml.arrays import Floats
from collegium.ml.reviewers.solvers import optimal
from collegium.ml.reviewers.solvers.panel_rules.slots import PanelRules
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Counts, Keys, union
from collegium.ml.reviewers.solvers.search.empty_seats import share_out
from collegium.ml.reviewers.solvers.search.exchange import exchange
from collegium.ml.reviewers.solvers.search.gains import Gains
from collegium.ml.reviewers.solvers.search.pool import best_outside, usual_width
from collegium.ml.reviewers.solvers.search.spread import spread

Merit = Callable[[Counts, Floats], Floats]  # of panels, given their papers and their sums

SOFTNESS = np.geomspace(0.1, 0.001, 40)  # of the minimum in each round, as a share of the largest score
FIRST_FINE, LAST_FINE = 0.3, 3e7  # for a unit of score under the floor
FLAT_FINE = 0.02  # any paper under the floor is fined as if it lay this much lower
FINED_PAIRS = 10_000_000  # weighed while the fines rise, so that smaller problems get more and finer rounds
FIRM_ROUNDS = 15
LARGE_LIFT = 0.7  # the rest of the way for one paper is paid for by very many others
PROGRAM_PAIRS = 1_000
PROGRAM_NODES = 200  # a limit on time would give each machine another answer
TOLERANCE = 1e-6


def solve(problem: AssignmentProblem, rules: PanelRules, settings: SolverSettings) -> Keys:
    gains = Gains.of(problem)
    with rules.effort.share(0.3):
        richest, pool = optimal.best_panels(gains, rules, settings.allow_partial)
    if not len(richest):
        return richest
    small = np.prod(problem.shape) <= PROGRAM_PAIRS
    width = problem.shape[1] if small else 2 * usual_width(problem)
    pool = union(pool, best_outside(problem, pool, gains.block, width))
    search = _FloorSearch(rules, pool, settings.seed or 0)

    with rules.effort.share(0.4):
        lifted = search.lift(richest)
    if small:
        lifted = max(lifted, search.by_program(lifted), key=search.worst)
    lowest = search.worst(richest)
    lift = (1 if small else LARGE_LIFT) if settings.lift is None else settings.lift
    floor = lowest + lift * (search.worst(lifted) - lowest) - 1e-12
    if lowest >= floor:
        return search.shared_out(richest)
    with rules.effort.share(0.6):  # the rest wins back some of the total
        approached = search.by_program(lifted, floor) if small else search.approach(richest, floor)
    found = [lifted, approached, search.hold(lifted, floor), search.hold(approached, floor)]
    best = max((chosen for chosen in found if search.worst(chosen) >= floor - TOLERANCE), key=search.total)
    return search.shared_out(spread(rules, best))


class _FloorSearch:
    """Scores are scaled to lie between -1 and 1."""

    def __init__(self, rules: PanelRules, pool: Keys, seed: int) -> None:
        self.rules, self.problem, self.pool = rules, rules.problem, pool
        self.random = np.random.default_rng(seed)
        self.served = np.flatnonzero(self.problem.seats > 0)  # the others cannot be lifted
        self.unit = float(abs(self.problem.scores_at(union(pool, self.problem.fixed))).max()) or 1
        self.outweighs = 2 * self.problem.shape[0] + 1  # what one exchange could add to the total

    def worst(self, chosen: Keys) -> float:
        return float(self._sums(union(chosen, self.problem.fixed))[self.served].min())

    def total(self, chosen: Keys) -> float:
        return float(self._scores(chosen).sum())

    def lift(self, chosen: Keys) -> Keys:
        """Raise a soft minimum that hardens, so that papers near the worst make way for it."""
        best = chosen
        for softness in SOFTNESS:
            chosen = self._exchange(chosen, _soft_minimum(self.worst(chosen), softness, self.outweighs))
            best = max(best, chosen, key=self.worst)
        return best

    def approach(self, chosen: Keys, floor: float) -> Keys:
        """Bring papers up to the floor, each by a fine that rises only while the paper is under it."""
        rounds = np.clip(FINED_PAIRS // len(self.pool), 50, 1000)
        fines, rise = np.full(self.problem.shape[0], FIRST_FINE), (LAST_FINE / FIRST_FINE) ** (1 / rounds)
        for _ in range(rounds):
            chosen = self._exchange(chosen, _fined(floor, fines))
            if self.worst(chosen) >= floor:
                break
            fines[self._sums(union(chosen, self.problem.fixed)) < floor] *= rise
        return chosen

    def hold(self, chosen: Keys, floor: float) -> Keys:
        """Raise the total, and let no paper fall under the floor."""
        firm = _fined(floor, np.full(self.problem.shape[0], self.outweighs / FLAT_FINE))
        for _ in range(FIRM_ROUNDS):
            chosen = self._exchange(chosen, firm)
        return chosen

    def shared_out(self, chosen: Keys) -> Keys:
        """Even out the panels' sizes if the worst paper loses nothing by it, as when nobody can serve it."""
        return max(share_out(self.rules, chosen, self.pool), chosen, key=self.worst)

    def by_program(self, chosen: Keys, floor: float | None = None) -> Keys:
        """Fill as many seats as `chosen`, with the highest floor, or the highest total above `floor`."""
        from collegium.ml.reviewers.solvers.search.program import Program

        program, scores = Program(self.rules, self.pool), self._scores(self.pool)
        papers = self.problem.places(self.pool)[0]
        above_floor = [program.row(scores * (papers == paper), floor=-1) for paper in self.served]
        program.require(above_floor, -self._sums(self.problem.fixed)[self.served])
        program.require(
            [program.row(shortfall=-1), program.row(floor=1)],
            [-self.problem.shortfall(chosen), self.worst(chosen) if floor is None else floor],
        )
        objective = program.row(floor=1) if floor is None else program.row(scores)
        found = program.solve(objective, nodes=PROGRAM_NODES)
        return chosen if found is None else found

    def _exchange(self, chosen: Keys, merit: Merit) -> Keys:
        def worth(held: Keys, candidates: Keys) -> Floats:
            papers = self.problem.places(candidates)[0]
            sums = self._sums(held)[papers]
            return merit(papers, sums + self._scores(candidates)) - merit(papers, sums)

        if self.rules.effort.is_spent():
            return chosen
        return exchange(self.rules, chosen, self.pool, worth, self.random)

    def _scores(self, keys: Keys) -> Floats:
        return self.problem.scores_at(keys) / self.unit

    def _sums(self, keys: Keys) -> Floats:
        papers = self.problem.places(keys)[0]
        return np.bincount(papers, self._scores(keys), self.problem.shape[0]).astype(float)


def _soft_minimum(worst: float, softness: float, most: float) -> Merit:
    """Add a trace of the sum itself, so that papers far above the worst do not drift."""
    return lambda _, sums: sums * 1e-4 - np.exp(np.minimum((worst - sums) / softness, np.log(most)))


def _fined(floor: float, fines: Floats) -> Merit:
    return lambda papers, sums: sums - (sums < floor) * fines[papers] * (FLAT_FINE + floor - sums)
