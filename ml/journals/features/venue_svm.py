"""A linear support vector machine for each venue, against the others."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import compress
from typing import Self

import numpy as np
from scipy import sparse

from collegium.ml.arrays import Floats, Integers, Sparse, nearest
from collegium.ml.journals.features.corpus import Corpus
from collegium.ml.journals.features.term_space import TermSpace
from collegium.notices import Notice
from collegium.runtime.progress import track

PENALTY = 0.3
# These bound the time and the size of a model, however many venues and papers it has.
NEGATIVE_EXAMPLES = 4_000_000
WEIGHTS = 10_000_000
MOST_PAPERS, LEAST_OF_VENUE = 50_000, 100
SMALLEST_WEIGHT = 0.003
FEW_PAPERS = 500


@dataclass(frozen=True)
class Classifier:
    space: TermSpace
    weights: Sparse
    biases: Floats

    @classmethod
    def learn(cls, corpus: Corpus, texts: Iterable[Iterable[str]], least: int) -> Self:
        """Terms that fewer than `least` papers use are left out, unless papers are few."""
        sampled = corpus.latest(MOST_PAPERS, LEAST_OF_VENUE)
        space, rows = TermSpace.learn(compress(texts, sampled), least if len(sampled) > FEW_PAPERS else 1)
        bounds = rows.indptr[np.r_[0, sampled.cumsum()]]  # an empty row for each of the others
        rows = sparse.csr_array((rows.data, rows.indices, bounds), (len(sampled), rows.shape[1]))
        negatives = _Negatives(corpus, rows)
        fitted = [
            _fit(corpus, rows, venue, negatives.of(venue))
            for venue in track(range(len(corpus.venues)), Notice("journals.learning_venues"))
        ]
        weights, biases = zip(*fitted, strict=True)
        return cls(space, sparse.vstack(weights, format="csc"), np.array(biases))

    def margins(self, terms: Iterable[str]) -> Floats:
        return self.space.vector(terms).times(self.weights) + self.biases


class _Negatives:
    """Picks a venue's negative examples: all papers, or in a large corpus the most alike and a sample."""

    def __init__(self, corpus: Corpus, rows: Sparse) -> None:
        self._all = np.flatnonzero(np.diff(rows.indptr))
        self._most = max(NEGATIVE_EXAMPLES // len(corpus.venues), 500)
        if len(self._all) > self._most:
            self._centres, self._columns = corpus.averaging @ rows, rows.tocsc()

    def of(self, venue: int) -> Integers:
        if len(self._all) <= self._most:
            return self._all
        centre = self._centres[[venue]]
        heaviest = nearest(centre.data, 50)
        alike = nearest(self._columns[:, centre.indices[heaviest]] @ centre.data[heaviest], self._most // 2)
        return np.union1d(alike, np.random.default_rng(venue).choice(self._all, self._most // 2))


def _fit(corpus: Corpus, rows: Sparse, venue: int, negatives: Integers) -> tuple[Sparse, float]:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.svm import LinearSVC

    own = np.arange(corpus.works.bounds[venue], corpus.works.bounds[venue + 1])
    papers = np.union1d(own[rows.indptr[own + 1] > rows.indptr[own]], negatives)
    published = corpus.venue_of[papers] == venue
    shape = (1, rows.shape[1])
    if published.all() or not published.any():
        return sparse.csr_array(shape, dtype=np.float32), -1.0
    examples, columns = _narrowed(rows[papers].astype(float))
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        machine = LinearSVC(C=PENALTY, dual=True, tol=0.1, random_state=0)
        machine.fit(examples, published, corpus.recency[papers] / corpus.recency.mean())
    found = machine.coef_[0]
    used = np.flatnonzero(abs(found) >= SMALLEST_WEIGHT)
    kept = np.sort(used[nearest(abs(found[used]), WEIGHTS // len(corpus.venues))])
    weights = sparse.csr_array((found[kept], columns[kept], np.array([0, len(kept)], np.int32)), shape, "f")
    return weights, machine.intercept_[0]


def _narrowed(examples: Sparse) -> tuple[Sparse, Integers]:
    """Drop the empty columns if most are empty, and give the places of those that are left."""
    if examples.nnz > examples.shape[1]:
        return examples, np.arange(examples.shape[1], dtype=np.int32)
    columns, places = np.unique(examples.indices, return_inverse=True)
    return sparse.csr_array((examples.data, places.astype(np.int32), examples.indptr)), columns
