"""An assignment over a pool of pairs as a linear program, for what a flow cannot express.

Its columns are the pairs, each paper's empty seats, each reviewer's unmet minimum load, and one free number
that a caller may use as a floor. Objectives are maximised.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from ortools.linear_solver.python import model_builder_helper
from scipy import optimize, sparse

from collegium.ml.arrays import Floats, Sparse
from collegium.ml.reviewers.solvers.panel_rules.slots import PanelRules
from collegium.ml.reviewers.solvers.problem import Keys
from collegium.ml.reviewers.solvers.search.effort import TimeLimitError
from collegium.ml.reviewers.solvers.search.pool import Block, less_prices


@dataclass(frozen=True)
class Relaxation:
    bound: float
    amounts: Floats
    duals: Floats
    margins: Floats  # a pair of the pool lowers the bound by this much if it is decided the other way


class Program:
    def __init__(self, rules: PanelRules, pool: Keys) -> None:
        problem, self.rules, self.pool = rules.problem, rules, pool
        papers, reviewers = problem.shape
        by_paper, by_reviewer = map(_incidence, problem.places(pool), problem.shape)
        takers, slots = rules.slots(pool)
        slots, which, sizes = np.unique(slots, return_inverse=True, return_counts=True)
        by_slot = sparse.csr_array((np.ones(len(takers)), (which, takers)), (len(slots), len(pool)))
        binding = np.flatnonzero(sizes > rules.space(slots))
        self._slots = slots[binding]
        self._rows = sparse.block_array(  # the papers' rows are equations, and the others upper limits
            [
                [by_paper, sparse.eye_array(papers), None, sparse.csr_array((papers, 1))],
                [by_reviewer, None, None, None],
                [-by_reviewer, None, -sparse.eye_array(reviewers), None],
                [by_slot[binding], None, None, None],
            ],
            format="csr",
        )
        limits = problem.seats, problem.room, -problem.owed, rules.space(self._slots)
        self._limits = np.concatenate(limits, dtype=float)
        self._bounds = np.c_[self.row(floor=-np.inf), self.row(1, np.inf, np.inf)]

    def row(self, pairs: Floats | float = 0, shortfall: float = 0, floor: float = 0) -> Floats:
        """Make a row with a coefficient for every column."""
        gaps = [shortfall] * sum(self.rules.problem.shape)
        return np.concatenate([np.broadcast_to(pairs, len(self.pool)), gaps, [floor]], dtype=float)

    def require(self, rows: Sequence[Floats], least: Floats | Sequence[float]) -> None:
        self._rows = sparse.vstack([self._rows, -sparse.csr_array(np.array(rows))], format="csr")
        self._limits = np.r_[self._limits, -np.asarray(least)]

    def relax(self, objective: Floats) -> Relaxation:
        """Find the best answer in fractions of pairs."""
        equal, under = slice(self.rules.problem.shape[0]), slice(self.rules.problem.shape[0], None)
        rows, limits = self._rows, self._limits
        self.rules.effort.require_time()
        result = optimize.linprog(
            -objective,
            *(rows[under], limits[under], rows[equal], limits[equal]),
            bounds=self._bounds,
            method="highs-ds",
            options={"time_limit": self.rules.effort.left},
        )
        if result.status == 1:
            self.rules.effort.was_cut = True
            raise TimeLimitError
        if not result.success:
            raise RuntimeError(f"the linear program failed: {result.message}")
        duals = -np.r_[result.eqlin.marginals, result.ineqlin.marginals]
        return Relaxation(-result.fun, result.x, duals, (objective - duals @ rows)[: len(self.pool)])

    def solve(
        self, objective: Floats, certain: Keys | None = None, nodes: int = -1, gap: float = 0
    ) -> Keys | None:
        """Find the best answer in whole pairs that has the `certain` ones, to within `gap`.

        It stops with the best so far after `nodes` branches, or when the time is spent.

        It uses SCIP, since SciPy's integer solver can write to standard output.
        """
        low, high = self._bounds.T.copy()
        if certain is not None:
            low[self.pool.searchsorted(certain)] = 1
        least = np.where(np.arange(len(self._limits)) < self.rules.problem.shape[0], self._limits, -np.inf)
        model: Any = model_builder_helper.ModelBuilderHelper()  # its stubs misstate the arrays' types
        solver: Any = model_builder_helper.ModelSolverHelper("scip")
        rows = sparse.csr_matrix(self._rows)
        model.fill_model_from_sparse_data(low, high, -objective, least, self._limits, rows)
        for column in range(len(objective) - 1):
            model.set_var_integrality(column, True)
        # The solver starts its clock a little later than ours, so that ours shows when it ran out.
        stops = {
            "gap": 0,
            "absgap": gap,
            "totalnodes": nodes,
            "time": min(self.rules.effort.left + 0.01, 1e9),
        }
        solver.set_solver_specific_parameters(
            "\n".join(f"limits/{what} = {at}" for what, at in stops.items())
        )
        solver.solve(model)
        return self.chosen(solver.variable_values()) if solver.has_solution() else None

    def chosen(self, amounts: Floats) -> Keys:
        return self.pool[amounts[: len(self.pool)] > 0.5]

    def reduced(self, worth: Block, duals: Floats) -> Block:
        """Give the most by which each pair outside the pool could raise the relaxation's bound."""
        papers, reviewers = self.rules.problem.shape
        sizes = [papers, reviewers, reviewers, len(self._slots)]
        seat, most, least, slot, _ = np.split(duals, np.cumsum(sizes))
        # A cycle has a price only if both its pairs are in the pool, or one of them is forced.
        plain, charges = less_prices(worth, seat, most - least), self.rules.charges(self._slots, slot)
        return lambda rows: plain(rows) - charges(rows)


def _incidence(places: Keys, size: int) -> Sparse:
    return sparse.csr_array((np.ones(len(places)), (places, np.arange(len(places)))), (size, len(places)))
