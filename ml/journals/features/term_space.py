"""TF-IDF over the checksums of terms, which holds millions of word pairs or references in little memory."""

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import NamedTuple, Self
from zlib import crc32

import numpy as np
from scipy import sparse

from collegium.ml.arrays import Floats, Integers, Sparse
from collegium.ml.vectors import document_frequencies, inverse_frequencies, tfidf


class TermVector(NamedTuple):
    """The terms of a text that the space knows."""

    terms: list[str]
    columns: Integers
    weights: Floats

    def times(self, rows: Sparse) -> Floats:
        return np.asarray(rows[:, self.columns] @ self.weights)

    def by_term(self, rows: Floats) -> list[dict[str, float]]:
        """Name the values other than 0 in rows that have a column for each of its terms."""
        return [
            {term: value for term, value in zip(self.terms, row.tolist(), strict=True) if value}
            for row in rows
        ]


@dataclass(frozen=True)
class TermSpace:
    checksums: Integers
    idf: Floats

    @classmethod
    def learn(cls, texts: Iterable[Iterable[str]], least: int = 1) -> tuple[Self, Sparse]:
        """The terms that at least `least` texts use, and a row for each text."""
        checksums, counts = _counted(texts)
        kept = np.flatnonzero(document_frequencies(counts) >= least)
        space, counts = cls(checksums[kept], inverse_frequencies(counts)[kept]), counts[:, kept]
        return space, tfidf(counts, space.idf) if len(kept) else counts

    def vector(self, terms: Iterable[str], *, whole: bool = False) -> TermVector:
        """With `whole`, unknown terms count in its length, so that a text from elsewhere is far from all."""
        counts = Counter(terms)
        asked = np.fromiter(_checksums(counts), np.uint32)
        if not len(self.checksums):
            return TermVector([], np.empty(0, int), np.empty(0, np.float32))
        columns = np.searchsorted(self.checksums, asked).clip(max=len(self.checksums) - 1)
        known = self.checksums[columns] == asked
        idf = np.where(known, self.idf[columns], self._rarest if whole else 0)
        weights = (1 + np.log(np.fromiter(counts.values(), "f"))) * idf
        names = [term for term, is_known in zip(counts, known, strict=True) if is_known]
        return TermVector(names, columns[known], weights[known] / (np.linalg.norm(weights) or 1))

    @cached_property
    def _rarest(self) -> float:
        return float(self.idf.max())


def _counted(texts: Iterable[Iterable[str]]) -> tuple[Integers, Sparse]:
    from pandas import factorize

    uses, bounds = array("I"), array("i", [0])
    for text in texts:
        uses.extend(_checksums(text))
        bounds.append(len(uses))
    columns, checksums = factorize(np.asarray(uses), sort=True)  # it hashes, ten times as fast as np.unique
    columns = columns.astype(np.int32)
    shape = len(bounds) - 1, len(checksums)
    counts = sparse.csr_array((np.ones(len(columns), np.float32), columns, np.array(bounds)), shape)
    counts.sum_duplicates()
    return checksums, counts


def _checksums(terms: Iterable[str]) -> Iterator[int]:
    return map(crc32, map(str.encode, terms, repeat("utf-8"), repeat("replace")))
