"""Rank the labs of a scope for one demand, by any method and weighting."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from collegium.answers.labs.options import KINDS
from collegium.ml.arrays import Floats, Integers, best
from collegium.ml.labs.questions import Question
from collegium.ml.labs.retrieval import Retrieved, Scope
from collegium.ml.labs.weighting import POWER, Weighed, by_depth, by_sums

PairScores = Callable[[Sequence[tuple[str, str]]], Floats]
CANDIDATES = 50
LEAST_PROBABILITY = 0.3  # as published
LEAST_SHARE_OF_BEST = 0.5  # its counterpart for retrieval's scores, whose scale varies with the demand


@dataclass(frozen=True)
class Scored:
    """A demand's scores before any weighting."""

    scope: Scope
    question: Question
    retrieved: Retrieved
    probabilities: Floats | None = None  # a network's, for each credit

    @property
    def works(self) -> Floats:
        """For each credit, with recent work counting for more."""
        own = self.retrieved.closeness if self.probabilities is None else self.probabilities
        return np.asarray(own * self.scope.freshness, float)

    @property
    def powers(self) -> Floats:
        return self.scope.by_kind(self.works**POWER)

    def weigh(self, weighting: str, weights: Floats | None = None) -> Weighed:
        """`weights` are those of the weightings learned and ahp."""
        if weighting in ("depth", "learned"):
            given = np.ones(len(KINDS)) if weights is None else weights
            return by_depth(self.powers, self.retrieved.profiles, given)
        if weighting == "equal":
            weights = np.isin(range(len(KINDS)), self.scope.present) / len(self.scope.present)
        works = self.works
        if self.probabilities is None:
            works[works < LEAST_SHARE_OF_BEST * works.max()] = 0
        return by_sums(self.scope.by_kind(works), weights)

    def order(self, weighed: Weighed) -> Integers:
        """Retrieval settles ties, of which a network leaves many: it scores only the candidates."""
        nearest = np.maximum.reduceat(self.retrieved.closeness, self.scope.bounds[:-1])
        return np.lexsort((-nearest, -weighed.scores))


def score(scope: Scope, question: Question, *, by_meaning: bool, network: PairScores | None = None) -> Scored:
    retrieved = scope.retrieve(question, by_meaning=by_meaning)
    if not network:
        return Scored(scope, question, retrieved)
    index, closeness = scope.index, np.zeros(len(scope.index.ids))
    closeness[scope.works] = retrieved.closeness
    candidates = [work for work in best(closeness, CANDIDATES).tolist() if closeness[work] > 0]
    probabilities = np.zeros(len(index.ids))
    probabilities[candidates] = network(
        [(question.text, ". ".join(filter(None, index.texts[work]))) for work in candidates]
    )
    probabilities[probabilities < LEAST_PROBABILITY] = 0
    without_profiles = replace(retrieved, profiles=np.zeros(len(scope.labs)))
    return Scored(scope, question, without_profiles, probabilities[scope.works])
