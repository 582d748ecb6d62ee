"""What a solver is given.

Solvers hold a pair as one number, its key: the paper's place times the number of reviewers, plus the
reviewer's place. They see only what the forced pairs leave to decide: `seats`, `room` and `owed`.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from collegium.answers.reviewers.scores import ScoreMatrix, places_of, row_blocks
from collegium.errors import InputError
from collegium.ml.arrays import Floats
from collegium.notices import some

Counts = NDArray[np.int64]
Keys = NDArray[np.int64]
Mask = NDArray[np.bool_]
Pairs = list[tuple[int, int]]


def no_pairs() -> NDArray[np.int64]:
    return np.empty((0, 2), np.int64)


def union(*keys: Keys) -> Keys:
    """Sorted and without repeats. Sorting is many times faster here than the hashing in `np.unique`."""
    ordered = np.sort(np.concatenate(keys))
    return ordered[np.diff(ordered, prepend=-1) > 0]


def occurrences(keys: Keys, ordered: Keys) -> Counts:
    return ordered.searchsorted(keys, "right") - ordered.searchsorted(keys)


def among(keys: Keys, ordered: Keys) -> Mask:
    """As `np.isin`, where the second array is sorted."""
    return occurrences(keys, ordered) > 0


@dataclass(frozen=True)
class AssignmentProblem:
    scores: ScoreMatrix
    needed: Counts  # reviews, for each paper
    min_load: Counts
    max_load: Counts
    forbidden: NDArray[np.int64] = field(default_factory=no_pairs)  # rows of paper place, reviewer place
    forced: NDArray[np.int64] = field(default_factory=no_pairs)
    senior: Mask | None = None
    institutions: Sequence[frozenset[str]] | None = None
    paper_areas: Sequence[frozenset[str]] | None = None
    reviewer_areas: Sequence[frozenset[str]] | None = None
    paper_topics: Floats | None = None
    reviewer_topics: Floats | None = None

    def __post_init__(self) -> None:
        if len(both := self.fixed[among(self.fixed, self.keys(self.forbidden))]):
            papers, reviewers = self.scores.papers, self.scores.reviewers
            names = [f"paper {papers[p]} with reviewer {reviewers[r]}" for p, r in self.pairs(both)]
            raise InputError(f"A pair cannot be both forced and forbidden: {some(names)}.")

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.scores.papers), len(self.scores.reviewers)

    @cached_property
    def fixed(self) -> Keys:
        return self.keys(self.forced)

    @cached_property
    def closed(self) -> Keys:
        """The pairs that are decided already."""
        return union(self.keys(self.forbidden), self.fixed)

    @cached_property
    def seats(self) -> Counts:
        return self.needed - self.counts(self.fixed)[0]

    @cached_property
    def room(self) -> Counts:
        """No more than the papers can use, so that a huge quota behaves as no quota."""
        return (self.max_load - self.counts(self.fixed)[1]).clip(max=self.owed.clip(min=self.shape[0]))

    @cached_property
    def owed(self) -> Counts:
        return (self.min_load - self.counts(self.fixed)[1]).clip(min=0)

    def keys(self, pairs: ArrayLike) -> Keys:
        papers, reviewers = np.asarray(pairs, np.int64).reshape(-1, 2).T
        return union(papers * self.shape[1] + reviewers)

    def keys_of_ids(self, pairs: Iterable[tuple[str, str]]) -> Keys:
        """A pair with an unknown id is left out."""
        papers, reviewers = places_of(self.scores.papers), places_of(self.scores.reviewers)
        return self.keys([(papers[p], reviewers[r]) for p, r in pairs if p in papers and r in reviewers])

    def places(self, keys: Keys) -> tuple[Counts, Counts]:
        return np.divmod(keys, self.shape[1])

    def pairs(self, keys: Keys) -> Pairs:
        papers, reviewers = self.places(keys)
        return list(zip(papers.tolist(), reviewers.tolist(), strict=True))

    def scores_at(self, keys: Keys) -> Floats:
        return np.asarray(self.scores.values[self.places(keys)], float)

    def counts(self, keys: Keys, amounts: Counts | None = None) -> tuple[Counts, Counts]:
        """How many of these pairs each paper has, and each reviewer."""
        papers, reviewers = self.places(keys)
        return (
            np.bincount(papers, amounts, self.shape[0]).astype(np.int64),
            np.bincount(reviewers, amounts, self.shape[1]).astype(np.int64),
        )

    def shortfall(self, chosen: Keys) -> int:
        """The seats that stay empty, and the reviews that the minimum loads lack."""
        return int(self.seats.sum() - len(chosen) + np.maximum(self.owed - self.counts(chosen)[1], 0).sum())

    def forcing(self, keys: Keys) -> Self:
        """The problem that is left once these pairs are chosen too."""
        return replace(self, forced=np.column_stack(self.places(union(self.fixed, keys))))

    def only_open(self, keys: Keys) -> Keys:
        papers, reviewers = self.places(keys)
        return keys[(self.seats[papers] > 0) & (self.room[reviewers] > 0) & ~among(keys, self.closed)]

    def within(self, keys: Keys, rows: slice) -> tuple[Counts, Counts]:
        """The places in a block of rows of those sorted keys that lie in it."""
        start, stop = rows.start * self.shape[1], rows.stop * self.shape[1]
        return self.places(keys[keys.searchsorted(start) : keys.searchsorted(stop)] - start)

    def is_open(self, rows: slice) -> Mask:
        """Which pairs of these papers a solver may choose."""
        mask = np.tile(self.room > 0, (rows.stop - rows.start, 1))
        mask[self.seats[rows] <= 0] = False
        mask[self.within(self.closed, rows)] = False
        return mask

    def blocks(self) -> Iterator[tuple[slice, Mask]]:
        return ((rows, self.is_open(rows)) for rows in row_blocks(*self.shape))

    def paper_names(self, which: Mask) -> str:
        return some([self.scores.papers[place] for place in np.flatnonzero(which)])

    def reviewer_names(self, which: Mask) -> str:
        return some([self.scores.reviewers[place] for place in np.flatnonzero(which)])
