"""What each pair is worth to a flow."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np

from collegium.ml.arrays import Floats
from collegium.ml.reviewers.solvers.problem import AssignmentProblem, Keys, among
from collegium.notices import Notice, warn

STEPS = 1e9  # flows work in integers, so the range of the scores is cut into this many
LARGEST_COST = 2.0**58  # times the number of nodes; more would overflow in OR-Tools


@dataclass(frozen=True)
class Gains:
    """Gains are scores scaled to whole numbers up to `steps`. A favoured pair outweighs all scores."""

    problem: AssignmentProblem
    low: float
    scale: float
    steps: float
    favoured: Keys = field(default_factory=lambda: np.empty(0, np.int64))
    bonus: float = 0

    @classmethod
    def of(cls, problem: AssignmentProblem, favoured: Keys | None = None) -> Self:
        low, high = np.inf, -np.inf
        for rows, is_open in problem.blocks():
            block = problem.scores.values[rows]
            if (scores := block if is_open.all() else block[is_open]).size:
                low, high = min(low, float(scores.min()) / 2), max(high, float(scores.max()) / 2)
        # Scores are halved throughout, so that no difference overflows.
        low, span = (low, max(high - low, 1e-290)) if low <= high else (0, 1)
        if favoured is None:
            return cls(problem, low, STEPS / span, STEPS)
        outweighs = int(problem.seats.sum()) + 1
        steps = min(STEPS, LARGEST_COST // (outweighs * (sum(problem.shape) + 4)))
        return cls(problem, low, steps / span, steps, problem.only_open(favoured), steps * outweighs)

    def at(self, keys: Keys) -> Floats:
        gains = self._scaled(self.problem.scores_at(keys))
        return gains + self.bonus * among(keys, self.favoured) if self.bonus else gains

    def block(self, rows: slice) -> Floats:
        gains = self._scaled(self.problem.scores.values[rows])
        if self.bonus:
            gains[self.problem.within(self.favoured, rows)] += self.bonus
        return gains

    def in_scores(self, difference: float) -> float:
        return 2 * difference / self.scale

    def warn_if_coarse(self, keys: Keys) -> None:
        """A score like -1e9 that stands for a conflict leaves no steps for the others."""
        if len(set(self.problem.scores_at(keys).tolist())) > 2 * len(set(self.at(keys).tolist())):
            warn(Notice("solving.coarse", step=self.in_scores(1)))

    def _scaled(self, scores: Floats) -> Floats:
        gains = np.multiply(scores, 0.5, dtype=float, order="C")
        gains -= self.low
        with np.errstate(over="ignore"):  # a closed pair can lie far outside the range
            gains *= self.scale
        return np.rint(gains.clip(0, self.steps, out=gains), out=gains)
