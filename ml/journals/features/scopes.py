"""How a manuscript compares with each venue's name and stated scope."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from collegium.ml.arrays import Floats, Sparse
from collegium.ml.journals.features.term_space import TermSpace
from collegium.ml.journals.inputs import Encode, Question
from collegium.ml.journals.venues import OfferedVenue
from collegium.ml.terms import terms

_OF_ANY_VENUE = set(
    terms("journal international proceedings conference symposium workshop transactions annual 学报 杂志")
)


@dataclass(frozen=True)
class ScopeIndex:
    space: TermSpace
    rows: Sparse
    vectors: Floats | None

    @classmethod
    def learn(cls, venues: Sequence[OfferedVenue], encode: Encode | None) -> Self:
        texts = [venue.text for venue in venues]
        telling = ([term for term in terms(text) if term not in _OF_ANY_VENUE] for text in texts)
        space, rows = TermSpace.learn(telling)
        return cls(space, rows.tocsc(), encode(texts) if encode else None)

    def compare(self, question: Question) -> tuple[Floats, Floats]:
        """Cosines by words and by meaning."""
        by_words = self.space.vector(question.terms, whole=True).times(self.rows)
        if self.vectors is None or question.vector is None:
            return by_words, np.zeros_like(by_words)
        return by_words, self.vectors @ question.vector

    def shared(self, question: Question, venues: Sequence[int]) -> list[dict[str, float]]:
        vector = self.space.vector(question.terms)
        weights = self.rows[:, vector.columns][list(venues)].toarray() * vector.weights
        return vector.by_term(weights)
