"""TF-IDF over the checksums of terms, which holds millions of word pairs or references in little memory."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self
from zlib import crc32

import numpy as np
from scipy import sparse

from collegium.ml.arrays import Floats, Integers, Sparse
from collegium.ml.vectors import document_frequencies, inverse_frequencies, tfidf


class Vector(NamedTuple):
    """The terms of a text that the space knows."""

    terms: list[str]
    columns: Integers
    weights: Floats

    def times(self, rows: Sparse) -> Floats:
        return np.asarray(rows[:, self.columns] @ self.weights)


@dataclass(frozen=True)
class TermSpace:
    checksums: Integers
    idf: Floats

    @classmethod
    def learn(cls, texts: Iterable[Iterable[str]], least: int = 1) -> tuple[Self, Sparse]:
        """The terms that at least `least` texts use, and a row for each text."""
        rows = [np.fromiter(map(_checksum, text), np.uint32) for text in texts]
        checksums, columns = np.unique(np.concatenate([np.empty(0, np.uint32), *rows]), return_inverse=True)
        bounds = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        counts = sparse.csr_array(
            (np.ones(len(columns), np.float32), columns.astype(np.int32), bounds), (len(rows), len(checksums))
        )
        counts.sum_duplicates()
        kept = np.flatnonzero(document_frequencies(counts) >= least)
        space = cls(checksums[kept], inverse_frequencies(counts)[kept])
        return space, tfidf(counts[:, kept], space.idf) if len(kept) else counts[:, kept]

    def vector(self, terms: Iterable[str], *, whole: bool = False) -> Vector:
        """With `whole`, unknown terms count in its length, so that a text from elsewhere is far from all."""
        counts = Counter(terms)
        asked = np.fromiter(map(_checksum, counts), np.uint32)
        if not len(self.checksums):
            return Vector([], np.empty(0, int), np.empty(0, np.float32))
        columns = np.searchsorted(self.checksums, asked).clip(max=len(self.checksums) - 1)
        known = self.checksums[columns] == asked
        unknown = self._rarest if whole else 0
        weights = (1 + np.log(np.fromiter(counts.values(), "f"))) * np.where(
            known, self.idf[columns], unknown
        )
        names = [term for term, is_known in zip(counts, known, strict=True) if is_known]
        return Vector(names, columns[known], weights[known] / (np.linalg.norm(weights) or 1))

    @cached_property
    def _rarest(self) -> float:
        return float(self.idf.max())


def _checksum(term: str) -> int:
    return crc32(term.encode(errors="replace"))
