"""How a manuscript's embedding compares with each venue's recent papers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from collegium.ml.arrays import Floats, Integers
from collegium.ml.journals.features.corpus import Corpus
from collegium.ml.journals.inputs import Encode

LATEST_OF_VENUE = 250  # encoding is the slowest part of a build
FIRST_OF_VENUE = 25  # these stand in until the others are encoded
SHRINKAGE = 0.3


@dataclass(frozen=True)
class MeaningIndex:
    papers: Integers
    vectors: Floats
    mean: Floats
    centres: Floats
    discriminants: Floats

    @classmethod
    def learn(cls, corpus: Corpus, texts: Sequence[str], encode: Encode, depth: int) -> Self:
        """Encode the `depth` latest papers of each venue."""
        places = np.arange(len(texts))
        papers = places[places - np.take(corpus.works.bounds, corpus.venue_of) < depth]
        vectors = encode([texts[paper] for paper in papers])
        mean = vectors.mean(axis=0)
        spread, averaging = vectors - mean, corpus.averaging[:, papers]
        weights = corpus.total(corpus.recency[papers], papers)
        # A venue with few papers is drawn towards the whole.
        pull = weights / (weights + 1) / averaging.sum(axis=1).clip(1e-30)
        centres = np.asarray((averaging @ spread) * pull[:, None], np.float32)
        spread -= centres[corpus.venue_of[papers]]
        within = spread.T @ spread / len(spread)
        within += (SHRINKAGE * np.trace(within) / len(mean) + 1e-6) * np.eye(len(mean))
        return cls(papers, vectors.astype(np.float16), mean, centres, np.linalg.solve(within, centres.T).T)

    def similarities(self, vector: Floats, count: int) -> Floats:
        """The cosine with each of the corpus's `count` papers. One that was not encoded gets 0."""
        found = np.zeros(count, np.float32)
        found[self.papers] = self._vectors @ vector
        return found

    def scopes(self, vector: Floats) -> tuple[Floats, Floats]:
        """Each venue's linear discriminant, and the cosine with its recent centre."""
        apart = vector - self.mean
        cosines = self.centres @ apart / (self._lengths * np.linalg.norm(apart)).clip(1e-9)
        return self.discriminants @ apart - self._offsets, cosines

    @cached_property
    def _vectors(self) -> Floats:
        return self.vectors.astype(np.float32)

    @cached_property
    def _lengths(self) -> Floats:
        return np.asarray(np.linalg.norm(self.centres, axis=1))

    @cached_property
    def _offsets(self) -> Floats:
        return np.asarray((self.discriminants * self.centres).sum(axis=1) / 2)
