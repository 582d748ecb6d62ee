"""Where in the reference lists each surname stands, so that a build reads only those it has to know about."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self
from zlib import crc32

import numpy as np
from scipy import sparse

from collegium.ml.arrays import Integers, Mask, Sparse

WIDTH = 20_000  # the places of a reference list that are looked at


@dataclass
class CitedSurnames:
    digests: Integers  # of each paper's record
    codes: Sparse  # papers by the places in their lists. It holds no name.

    @classmethod
    def of(cls, digests: Integers, lists: Iterable[Iterable[str]]) -> Self:
        rows = [_codes(surnames)[:WIDTH] for surnames in lists]
        codes, starts = np.concatenate([_codes(()), *rows]), np.cumsum([0, *map(len, rows)])
        places = np.arange(len(codes)) - starts[:-1].repeat(np.diff(starts))
        return cls(digests, sparse.csr_array((codes, places, starts), (len(rows), WIDTH)))

    def lacks(self, digests: Integers) -> Mask:
        return ~np.isin(digests, self.digests)

    def joined(self, other: Self, digests: Integers) -> Self:
        """Of the two, the papers with these digests, in their order."""
        both = np.concatenate([self.digests, other.digests])
        order = both.argsort()
        rows = order[both.searchsorted(digests, sorter=order)]
        return type(self)(digests, sparse.vstack([self.codes, other.codes], "csr")[rows])

    def places(self, surnames: Iterable[str]) -> Iterator[tuple[int, list[int]]]:
        """Each paper that may cite one of these, with the places in its list."""
        found = sparse.csr_array(self.codes, copy=True)
        found.data *= np.isin(found.data, _codes(surnames))
        found.eliminate_zeros()
        for at in np.flatnonzero(np.diff(found.indptr)).tolist():
            yield at, found.indices[found.indptr[at] : found.indptr[at + 1]].tolist()


def _codes(surnames: Iterable[str]) -> Integers:
    return np.array([crc32(surname.encode()) | 1 for surname in surnames], np.uint32)
