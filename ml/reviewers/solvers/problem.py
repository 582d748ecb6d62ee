"""What a solver is given.

Solvers hold a pair as one number, its key: the paper's place times the number of reviewers, plus the
reviewer's place. They see only what the forced pairs leave to decide: `seats`, `room` and `owed`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from collegium.answers.reviewers.scores import ScoreMatrix, row_blocks
from collegium.answers.reviewers.solving import Constraints, Quotas
from collegium.errors import InputError
from collegium.ml.arrays import Floats, Mask
from collegium.notices import Notice, some
from collegium.text import places_of

Counts = NDArray[np.int64]
Keys = NDArray[np.int64]


def pair_array(pairs: ArrayLike = ()) -> NDArray[np.int64]:
    return np.asarray(pairs, np.int64).reshape(-1, 2)


def union(*keys: Keys) -> Keys:
    """Sort the keys and drop repeats, which is many times faster here than the hashing in `np.unique`."""
    ordered = np.sort(np.concatenate(keys))
    return ordered[np.diff(ordered, prepend=-1) > 0]


def occurrences(keys: Keys, ordered: Keys) -> Counts:
    return ordered.searchsorted(keys, "right") - ordered.searchsorted(keys)


def among(keys: Keys, ordered: Keys) -> Mask:
    """A faster `np.isin`, for a second array that is sorted."""
    return occurrences(keys, ordered) > 0


@dataclass(frozen=True)
class AssignmentProblem:
    scores: ScoreMatrix
    needed: Counts  # reviews, for each paper
    min_load: Counts
    max_load: Counts
    forbidden: NDArray[np.int64] = field(default_factory=pair_array)  # rows of paper place, reviewer place
    forced: NDArray[np.int64] = field(default_factory=pair_array)
    senior: Mask | None = None
    institutions: Sequence[frozenset[str]] | None = None
    countries: Sequence[frozenset[str]] | None = None
    labels: Sequence[frozenset[str]] | None = None
    bylines: Sequence[Sequence[int]] | None = None  # the places of reviewers who wrote a paper together
    authorships: NDArray[np.int64] | None = None  # the pairs of a submission and a reviewer who wrote it
    paper_areas: Sequence[frozenset[str]] | None = None
    reviewer_areas: Sequence[frozenset[str]] | None = None
    paper_topics: Floats | None = None
    reviewer_topics: Floats | None = None
    weak: Mask | None = None  # for each pair, whether nothing speaks for it

    def __post_init__(self) -> None:
        if len(both := self.fixed[among(self.fixed, self.keys(self.forbidden))]):
            papers, reviewers = self.scores.papers, self.scores.reviewers
            names = [
                Notice("solving.pair", paper=papers[p], reviewer=reviewers[r]) for p, r in self.pairs(both)
            ]
            raise InputError(Notice("solving.forced_and_forbidden", pairs=some(names)))

    @classmethod
    def of(
        cls, scores: ScoreMatrix, quotas: Quotas, constraints: Constraints, max_loads: Mapping[str, int]
    ) -> Self:
        """State the problem of a caller who brings only scores, and names pairs and reviewers by id."""
        papers, reviewers = places_of(scores.papers), places_of(scores.reviewers)
        most = np.array([max_loads.get(reviewer, quotas.max_load) for reviewer in scores.reviewers])
        forbidden, forced = (
            pair_array([(papers[paper], reviewers[reviewer]) for paper, reviewer in pairs])
            for pairs in (constraints.forbidden, constraints.forced)
        )
        needed = np.full(len(scores.papers), quotas.per_paper)
        return cls(scores, needed, np.minimum(quotas.min_load, most), most, forbidden, forced)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.scores.papers), len(self.scores.reviewers)

    @cached_property
    def fixed(self) -> Keys:
        return self.keys(self.forced)

    @cached_property
    def closed(self) -> Keys:
        """These pairs are forced or forbidden, so a solver does not decide them."""
        return union(self.keys(self.forbidden), self.fixed)

    @cached_property
    def seats(self) -> Counts:
        return self.needed - self.counts(self.fixed)[0]

    @cached_property
    def room(self) -> Counts:
        """Each reviewer's room is capped at what the papers can use, so a huge quota behaves as no quota."""
        return (self.max_load - self.counts(self.fixed)[1]).clip(max=self.owed.clip(min=self.shape[0]))

    @cached_property
    def owed(self) -> Counts:
        return (self.min_load - self.counts(self.fixed)[1]).clip(min=0)

    def keys(self, pairs: ArrayLike) -> Keys:
        papers, reviewers = pair_array(pairs).T
        return union(papers * self.shape[1] + reviewers)

    def keys_of_ids(self, pairs: Iterable[tuple[str, str]]) -> Keys:
        """A pair with an unknown id is left out."""
        papers, reviewers = places_of(self.scores.papers), places_of(self.scores.reviewers)
        return self.keys([(papers[p], reviewers[r]) for p, r in pairs if p in papers and r in reviewers])

    def places(self, keys: Keys) -> tuple[Counts, Counts]:
        return np.divmod(keys, self.shape[1])

    def pairs(self, keys: Keys) -> list[tuple[int, int]]:
        papers, reviewers = self.places(keys)
        return list(zip(papers.tolist(), reviewers.tolist(), strict=True))

    def scores_at(self, keys: Keys) -> Floats:
        return np.asarray(self.scores.values[self.places(keys)], float)

    def counts(self, keys: Keys, amounts: Counts | None = None) -> tuple[Counts, Counts]:
        """Count how many of these pairs each paper has, and each reviewer."""
        papers, reviewers = self.places(keys)
        return (
            np.bincount(papers, amounts, self.shape[0]).astype(np.int64),
            np.bincount(reviewers, amounts, self.shape[1]).astype(np.int64),
        )

    def shortfall(self, chosen: Keys) -> int:
        """Count the seats that stay empty, and the reviews that the minimum loads lack."""
        return int(self.seats.sum() - len(chosen) + np.maximum(self.owed - self.counts(chosen)[1], 0).sum())

    def forcing(self, keys: Keys) -> Self:
        """Return the problem that is left once these pairs are chosen too."""
        return replace(self, forced=np.column_stack(self.places(union(self.fixed, keys))))

    def only_open(self, keys: Keys) -> Keys:
        papers, reviewers = self.places(keys)
        return keys[(self.seats[papers] > 0) & (self.room[reviewers] > 0) & ~among(keys, self.closed)]

    def within(self, keys: Keys, rows: slice) -> tuple[Counts, Counts]:
        """Return the row and column, within a block of rows, of the sorted keys that lie in it."""
        start, stop = rows.start * self.shape[1], rows.stop * self.shape[1]
        return self.places(keys[keys.searchsorted(start) : keys.searchsorted(stop)] - start)

    def is_open(self, rows: slice) -> Mask:
        """Mark the pairs of these papers that a solver may choose."""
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
