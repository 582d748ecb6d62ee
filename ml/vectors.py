"""Texts as sparse vectors of terms."""

from collections.abc import Iterable
from functools import cached_property
from typing import Self

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize

from collegium.errors import NotReadyError
from collegium.ml.arrays import Floats, Integers, Sparse
from collegium.ml.terms import terms
from collegium.notices import Notice


class Vocabulary:
    def __init__(self, words: list[str]) -> None:
        self.words = words

    @classmethod
    def learn(cls, texts: Iterable[str]) -> tuple[Self, Sparse]:
        """The terms of some texts, and how often each text uses each."""
        counter = CountVectorizer(analyzer=terms, dtype=np.float32)
        try:
            counts = counter.fit_transform(texts)
        except ValueError:
            raise NotReadyError(Notice("models.no_words")) from None
        return cls(counter.get_feature_names_out().tolist()), sparse.csr_array(counts)

    def count(self, texts: Iterable[str]) -> Sparse:
        return sparse.csr_array(self._counter.transform(texts))

    def name(self, columns: Integers, weights: Floats) -> dict[str, float]:
        used = np.flatnonzero(weights > 0)
        return dict(zip(map(self.words.__getitem__, columns[used]), weights[used].tolist(), strict=True))

    @cached_property
    def _counter(self) -> CountVectorizer:
        return CountVectorizer(analyzer=terms, vocabulary=self.words, dtype=np.float32).fit([])


def document_frequencies(counts: Sparse) -> Integers:
    return np.bincount(counts.indices, minlength=counts.shape[1])


def inverse_frequencies(counts: Sparse) -> Floats:
    return np.asarray(np.log((1 + counts.shape[0]) / (1 + document_frequencies(counts))) + 1, np.float32)


def tfidf(counts: Sparse, idf: Floats) -> Sparse:
    """Rows of unit length, in which a repeated term counts by its logarithm."""
    weighted = counts.copy()
    weighted.data = (1 + np.log(counts.data)) * idf[counts.indices]
    return sparse.csr_array(normalize(weighted, copy=False))
