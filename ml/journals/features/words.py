"""How a manuscript's words compare with each venue's papers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from scipy import sparse

from collegium.errors import NotReadyError
from collegium.ml.arrays import Floats, Sparse
from collegium.ml.journals.features.corpus import Corpus
from collegium.ml.journals.features.term_space import TermSpace, TermVector
from collegium.ml.journals.features.venue_svm import Classifier
from collegium.notices import Notice


@dataclass(frozen=True)
class WordIndex:
    space: TermSpace
    papers: Sparse
    centres: Sparse
    classifier: Classifier

    @classmethod
    def learn(cls, corpus: Corpus, texts: Sequence[list[str]]) -> Self:
        space, rows = TermSpace.learn(texts)
        if not rows.nnz:
            raise NotReadyError(Notice("journals.no_words"))
        classifier = Classifier.learn(corpus, map(_with_pairs, texts), least=3)
        return cls(space, rows.tocsc(), sparse.csc_array(corpus.averaging @ rows), classifier)

    def margins(self, terms: list[str]) -> Floats:
        return self.classifier.margins(_with_pairs(terms))

    def shared(self, vector: TermVector, venues: Sequence[int]) -> list[dict[str, float]]:
        """For each venue, the terms that its papers share with a text, by how much they set it apart."""
        every = self.centres[:, vector.columns].tocsr()
        usual = every.sum(axis=0) / every.shape[0]
        own = every[list(venues)].toarray()
        weights = (own - usual).clip(own / 100) * vector.weights
        return vector.by_term(weights)


def _with_pairs(terms: list[str]) -> Iterator[str]:
    yield from terms
    yield from map(" ".join, pairwise(terms))
