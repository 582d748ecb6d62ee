"""What a method gives for one demand, and how a weighting turns that into an order of labs."""

from dataclasses import dataclass

import numpy as np

from collegium.answers.labs.options import KINDS
from collegium.ml.arrays import Floats, Integers
from collegium.ml.labs.questions import Question
from collegium.ml.labs.selection import Selection
from collegium.ml.labs.weights.formulas import POWER, Weighed, by_depth, by_sums

LEAST_SHARE_OF_BEST = 0.5  # for a work to count in a sum; a share, as the scale varies with the demand


@dataclass(frozen=True)
class Scored:
    """A demand's scores before any weighting."""

    selection: Selection
    question: Question
    closeness: Floats  # for each credit
    profiles: Floats  # for each lab: how well its work as a whole fits
    cosines: Floats | None = None  # for each credit, if the method uses an encoder
    probabilities: Floats | None = None  # for each credit, if the method is a network

    @property
    def works(self) -> Floats:
        """The score of each credit, with recent work counting for more."""
        own = self.closeness if self.probabilities is None else self.probabilities
        return np.asarray(own * self.selection.recency, float)

    @property
    def powers(self) -> Floats:
        return self.selection.by_kind(self.works**POWER)

    def weigh(self, weighting: str, weights: Floats | None = None) -> Weighed:
        """`weights` are those of the weightings learned and ahp."""
        if weighting in ("depth", "learned"):
            return by_depth(self.powers, self.profiles, np.ones(len(KINDS)) if weights is None else weights)
        if weighting == "equal":
            weights = np.isin(range(len(KINDS)), present := self.selection.kinds_present) / len(present)
        works = self.works
        if self.probabilities is None:
            works[works < LEAST_SHARE_OF_BEST * works.max()] = 0
        return by_sums(self.selection.by_kind(works), weights)

    def order(self, weighed: Weighed) -> Integers:
        """The labs, best first. Closeness settles ties, of which a network leaves many."""
        nearest = np.maximum.reduceat(self.closeness, self.selection.bounds[:-1])
        return np.lexsort((-nearest, -weighed.scores))
