"""A minimum-cost flow over a pool of pairs, with the prices that show which other pairs would help."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from ortools.graph.python.min_cost_flow import SimpleMinCostFlow

from collegium.ml.arrays import Floats
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Counts, Keys


@dataclass(frozen=True)
class FlowUnits:
    """A review is `whole` units of flow, and one pair carries at most `most` of them."""

    most: int = 1
    whole: int = 1

    def capacities(self, pool: Keys) -> ArrayLike:
        return self.most


WHOLE = FlowUnits()


class Flow:
    """Reviews flow from papers to reviewers, who keep their minimum load and pass the rest to a sink.

    Two detours make up for what the pairs cannot carry: one for empty seats, one for unmet minimum loads.
    `shortfall` is the most that each may take. Without it they are unlimited, at a cost of 1.
    With `evenly`, each review costs its reviewer one step more than their last, which decides only ties.
    """

    def __init__(
        self,
        problem: AssignmentProblem,
        pool: Keys,
        gains: Floats,
        shortfall: tuple[int, int] | None = (0, 0),
        share: FlowUnits = WHOLE,
        evenly: bool = False,
    ) -> None:
        seats, owed, room = (counts * share.whole for counts in (problem.seats, problem.owed, problem.room))
        self._papers, self._sink = len(seats), len(seats) + len(room)
        papers, reviewers = np.arange(self._papers), np.arange(self._papers, self._sink)
        sink, empty, idle = range(self._sink, self._sink + 3)
        tails, heads = problem.places(pool)
        givers, loads, costs = _loads(problem, heads, evenly)
        kinds: list[tuple[ArrayLike, ...]] = [  # tail, head, capacity, cost
            (tails, self._papers + heads, share.capacities(pool), -gains),
            (self._papers + givers, sink, loads * share.whole, costs),
            (papers, empty, seats, 0),
            (idle, reviewers, owed, 0),
            ([empty, sink], [sink, idle], shortfall or (seats.sum() + 1, owed.sum() + 1), shortfall is None),
        ]
        self._arcs = np.hstack([np.array(np.broadcast_arrays(*kind), np.int64) for kind in kinds])
        solver = SimpleMinCostFlow()
        arcs = solver.add_arcs_with_capacity_and_unit_cost(*self._arcs)
        solver.set_nodes_supplies(np.arange(sink + 1), np.r_[seats, -owed, owed.sum() - seats.sum()])
        if (status := solver.solve()) not in (solver.OPTIMAL, solver.INFEASIBLE):
            raise RuntimeError(f"the flow ended as {status.name}")
        self.feasible = status == solver.OPTIMAL
        self._flows: Counts = solver.flows(arcs) if self.feasible else np.zeros(len(arcs), np.int64)
        used = self._flows[: len(pool)] > 0
        self.chosen: Keys = pool[used]
        self.amounts: Counts = self._flows[: len(pool)][used]
        self.shortfall = int(self._flows[-2]), int(self._flows[-1])

    def prices(self) -> tuple[Floats, Floats]:
        """Return the duals of papers and reviewers. A new pair helps only if its gain is above their sum.

        OR-Tools keeps its own to itself. The distances to the sink through the arcs that can still change
        are valid duals.
        """
        tails, heads, capacities, costs = self._arcs
        more, less = self._flows < capacities, self._flows > 0
        tails, heads = np.r_[tails[more], heads[less]], np.r_[heads[more], tails[less]]
        costs = np.r_[costs[more], -costs[less]]
        distances = np.full(self._sink + 3, 4 * abs(costs).max(initial=1))
        distances[self._sink] = 0
        changed = np.ones(len(distances), bool)
        while len(arcs := np.flatnonzero(changed[heads])):  # Bellman-Ford
            before = distances.copy()
            np.minimum.at(distances, tails[arcs], costs[arcs] + distances[heads[arcs]])
            changed = distances < before
        prices = distances.astype(float)
        return -prices[: self._papers], prices[self._papers : self._sink]


def _loads(problem: AssignmentProblem, offered: Counts, evenly: bool) -> tuple[Counts, Counts, Counts]:
    """Cut each reviewer's room above their minimum into arcs: the reviewer, the reviews, and their cost."""
    spare, reviewers = problem.room - problem.owed, problem.shape[1]
    if not evenly or problem.owed.sum() == problem.seats.sum():  # the minimum loads leave no choice
        return np.arange(reviewers), spare, 0 * spare
    # One arc beyond what the pool offers them prices the pairs outside it, and takes all the rest.
    arcs = np.minimum(spare, np.bincount(offered, minlength=reviewers) + 1)
    givers = np.repeat(np.arange(reviewers), arcs)
    turns = np.arange(len(givers)) - givers.searchsorted(givers)
    had = problem.counts(problem.fixed)[1] + problem.owed
    return givers, np.where(turns == arcs[givers] - 1, spare[givers] - turns, 1), had[givers] + turns
