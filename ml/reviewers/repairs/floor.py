"""Repair a run of `fair` so that no panel which changes falls under the sum of its worst one."""

from collections.abc import Sequence

import numpy as np

from collegium.answers.reviewers.solving import Solution, SolverSettings
from collegium.ml.arrays import Floats, Mask
from collegium.ml.reviewers import solvers
from collegium.ml.reviewers.solvers import fair, solution
from collegium.ml.reviewers.solvers.panel_rules.slots import PanelRules
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Keys, among, union
from collegium.ml.reviewers.solvers.search.effort import Effort
from collegium.ml.reviewers.solvers.search.exchange import exchange
from collegium.ml.reviewers.solvers.search.gains import Gains
from collegium.ml.reviewers.solvers.search.pool import best_outside, usual_width
from collegium.notices import Notice, warn

TOLERANCE = 1e-4  # a run's worst sum is stored to four places
ROUNDS = 120  # a round frees one seat of each panel, so a trade between two panels can take dozens
PROGRAMS, RIVALS = 20, 100  # the papers that get a program, and the panels that each may change
# What an exchange weighs, where the largest score is 1.
KEPT_PAIR, FLAT_FINE, FINE = 10, 100, 1e4


def repair(
    problem: AssignmentProblem, previous: Sequence[tuple[str, str]], settings: SolverSettings, floor: float
) -> Solution:
    """Keep the floor, then the most pairs, then the highest total. Where it is out of reach, come close."""
    plain = solvers.repair(problem, previous, settings)
    panels = problem.keys_of_ids((pair.paper, pair.reviewer) for pair in plain.pairs)
    before, chosen = problem.keys_of_ids(previous), panels[~among(panels, problem.fixed)]
    # Scores drift as the data grows, and that alone must move nobody.
    whole = problem.counts(panels[among(panels, before)])[0] == problem.needed
    wanted = np.where(whole, np.minimum(floor, _sums(problem, panels)), floor)
    if (_sums(problem, panels) >= wanted - TOLERANCE).all():
        return plain
    rules = PanelRules(problem, settings.rules, Effort(settings.time_limit if settings.rules else np.inf))
    search = _FloorKeeper(rules, chosen, before, wanted, settings.seed or 0)
    lifted = search.lift(chosen)
    if (under := _sums(problem, union(lifted, problem.fixed)) < wanted - TOLERANCE).any():
        warn(Notice("repairs.under_floor", floor=floor, papers=problem.paper_names(under)))
    return (
        plain
        if np.array_equal(lifted, chosen)
        else solution.describe(problem, lifted, settings, rules.effort)
    )


class _FloorKeeper:
    def __init__(self, rules: PanelRules, chosen: Keys, before: Keys, wanted: Floats, seed: int) -> None:
        self.rules, self.problem, self.before = rules, (problem := rules.problem), before
        self.random, self.small = np.random.default_rng(seed), np.prod(problem.shape) <= fair.PROGRAM_PAIRS
        width = problem.shape[1] if self.small else 2 * usual_width(problem) + int(problem.seats.max())
        gains = Gains.of(problem)
        spare = problem.counts(chosen)[1] < problem.room
        self.pool = union(
            chosen,
            problem.only_open(before),
            best_outside(problem, chosen, gains.block, width),
            # A panel that gives a reviewer up needs another, who has room.
            best_outside(problem, chosen, lambda rows: gains.block(rows) + gains.steps * spare, width // 2),
        )
        self.unit = float(abs(problem.scores_at(union(self.pool, problem.fixed))).max()) or 1
        # A paper that no panel could lift so far must not lower the floor for the others.
        self.floors = np.minimum(wanted, self._best_sums(chosen)) - TOLERANCE / 2

    def lift(self, chosen: Keys) -> Keys:
        """Exchanges lift many papers at once. What needs a chain of moves is left to a program for each."""
        everyone = np.ones(self.problem.shape[0], bool)
        if self.small and (exact := self._by_program(chosen, self.floors, everyone)) is not None:
            return exact
        for _ in range(ROUNDS):
            if self.rules.effort.is_spent():
                break
            chosen = exchange(self.rules, chosen, self.pool, self._worth, self.random)
        for paper in np.argsort(self._panel_sums(chosen) - self.floors)[:PROGRAMS]:
            least = np.minimum(self._panel_sums(chosen) - TOLERANCE / 100, self.floors)
            if least[paper] < self.floors[paper] - TOLERANCE / 4 and not self.rules.effort.is_spent():
                least[paper] = self.floors[paper]
                found = self._by_program(chosen, least, self._rivals(chosen, paper))
                chosen = chosen if found is None else found
        return chosen

    def _panel_sums(self, chosen: Keys) -> Floats:
        return _sums(self.problem, union(chosen, self.problem.fixed))

    def _rivals(self, chosen: Keys, paper: int) -> Mask:
        """Mark the paper, and the others that have the best reviewers for it."""
        papers, reviewers = self.problem.places(chosen)
        suits = np.full(self.problem.shape[0], -np.inf)
        np.maximum.at(suits, papers, self.problem.scores.values[paper, reviewers])
        suits[paper] = np.inf
        return np.argsort(np.argsort(-suits)) < RIVALS

    def _best_sums(self, chosen: Keys) -> Floats:
        """The most that each paper could get, in as many seats as are filled."""
        problem, papers = self.problem, self.problem.places(self.pool)[0]
        best_first = self.pool[np.lexsort((-problem.scores_at(self.pool), papers))]
        is_seated = np.arange(len(papers)) - papers.searchsorted(papers) < problem.counts(chosen)[0][papers]
        return _sums(problem, union(best_first[is_seated], problem.fixed))

    def _worth(self, held: Keys, candidates: Keys) -> Floats:
        def fine(lack: Floats) -> Floats:
            return np.where(lack > 0, FLAT_FINE + FINE * (lack + lack**2), 0)

        scores = self.problem.scores_at(candidates) / self.unit
        lack = (self.floors - _sums(self.problem, held))[self.problem.places(candidates)[0]] / self.unit
        relief: Floats = fine(lack) - fine(lack - scores)
        return relief + np.where(among(candidates, self.before), KEPT_PAIR + scores, scores)

    def _by_program(self, chosen: Keys, least: Floats, free: Mask) -> Keys | None:
        """Give each of the `free` papers its `least` sum, and leave the others' panels as they are."""
        from collegium.ml.reviewers.solvers.search.program import Program

        problem = self.problem
        held = chosen[~free[problem.places(chosen)[0]]]
        pool = union(held, self.pool[free[problem.places(self.pool)[0]]])
        program, papers = Program(self.rules, pool), problem.places(pool)[0]
        scores, lacking = problem.scores_at(pool) / self.unit, least - _sums(problem, problem.fixed)
        sums = [program.row(scores * (papers == paper)) for paper in np.flatnonzero(free)]
        program.require(sums, lacking[free] / self.unit)
        program.require([program.row(shortfall=-1)], [-problem.shortfall(chosen)])
        outweighs = 2 * (len(chosen) - len(held)) + 1
        objective = program.row(outweighs * among(pool, self.before) + scores)
        return program.solve(objective, held, nodes=fair.PROGRAM_NODES)


def _sums(problem: AssignmentProblem, keys: Keys) -> Floats:
    return np.bincount(problem.places(keys)[0], problem.scores_at(keys), problem.shape[0]).astype(float)
