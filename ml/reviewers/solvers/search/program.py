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
from collegium.ml.reviewers.solvers.panel_rules.group_rules import PanelRules
from collegium.ml.reviewers.solvers.problem import Keys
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
        result = optimize.linprog(
            -objective, rows[under], limits[under], rows[equal], limits[equal], self._bounds, "highs-ds"
        )
        if not result.success:
            raise RuntimeError(f"the linear program failed: {result.message}")
        duals = -np.r_[result.eqlin.marginals, result.ineqlin.marginals]
        return Relaxation(-result.fun, result.x, duals, (objective - duals @ rows)[: len(self.pool)])

    def solve(self, objective: Floats, certain: Keys | None = None, nodes: int = -1) -> Keys | None:
        """Find the best answer in whole pairs that has the `certain` ones, within `nodes` branches.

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
        solver.set_solver_specific_parameters(f"limits/gap = 0\nlimits/totalnodes = {nodes}")
        solver.solve(model)
        return self.chosen(solver.variable_values()) if solver.has_solution() else None

    def chosen(self, amounts: Floats) -> Keys:
        return self.pool[amounts[: len(self.pool)] > 0.5]

    def reduced(self, worth: Block, duals: Floats) -> Block:
        """Give the most by which each pair outside the pool could raise the relaxation's bound."""
        rules, (papers, reviewers) = self.rules, self.rules.problem.shape
        count = rules.group_count
        sizes = [papers, reviewers, reviewers, len(self._slots)]
        seat, most, least, slot, _ = np.split(duals, np.cumsum(sizes))
        slot_prices = sparse.csr_array((slot, np.divmod(self._slots, count)), (papers, count))
        members, groups = rules.slots(np.arange(reviewers))
        membership = sparse.csr_array((np.ones(len(groups)), (groups, members)), (count, reviewers))
        plain = less_prices(worth, seat, most - least)
        return lambda rows: plain(rows) - (slot_prices[rows] @ membership).toarray()


def _incidence(places: Keys, size: int) -> Sparse:
    return sparse.csr_array((np.ones(len(places)), (places, np.arange(len(places)))), (size, len(places)))
