"""A score for every pair of a paper and a reviewer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from collegium import limits
from collegium.errors import InputError
from collegium.notices import Notice, warn
from collegium.text import places_of

BLOCK_PAIRS = 65_536  # few enough to stay in the processor's cache


@dataclass(frozen=True)
class ScoreMatrix:
    papers: list[str]
    reviewers: list[str]
    values: NDArray[np.floating]

    @classmethod
    def from_pairs(cls, pairs: Iterable[tuple[str, str, float]], most: int = limits.SCORE_PAIRS) -> Self:
        """A pair that is not given scores 0, as in OpenReview's matcher."""
        papers: dict[str, int] = {}
        reviewers: dict[str, int] = {}
        scores: dict[tuple[int, int], float] = {}
        for paper, reviewer, score in pairs:
            cell = papers.setdefault(paper, len(papers)), reviewers.setdefault(reviewer, len(reviewers))
            require_size(len(papers), len(reviewers), most)
            if scores.setdefault(cell, score) != score:
                raise InputError(Notice("solving.two_scores", paper=paper, reviewer=reviewer))
        if not scores:
            raise InputError(Notice("solving.no_scores"))
        values = np.zeros((len(papers), len(reviewers)))
        values[tuple(np.array(list(scores)).T)] = list(scores.values())
        if absent := values.size - len(scores):
            warn(Notice("solving.absent_scores", absent=absent, pairs=values.size))
        return cls(list(papers), list(reviewers), values)

    @classmethod
    def weighted_sum(cls, parts: Sequence[Self], weights: Sequence[float]) -> Self:
        """Add matrices by id. A pair that a part lacks scores 0 in that part."""
        papers = places_of(paper for part in parts for paper in part.papers)
        reviewers = places_of(reviewer for part in parts for reviewer in part.reviewers)
        require_size(len(papers), len(reviewers), max(limits.SCORE_PAIRS, *(p.values.size for p in parts)))
        kind = np.result_type(np.float32, *(part.values.dtype for part in parts))
        values = np.zeros((len(papers), len(reviewers)), kind)
        for part, weight in zip(parts, weights, strict=True):
            columns = np.array([reviewers[reviewer] for reviewer in part.reviewers])
            for paper, row in zip(part.papers, part.values, strict=True):
                with np.errstate(over="ignore", invalid="ignore"):
                    values[papers[paper], columns] += weight * row.astype(float)
        total = cls(list(papers), list(reviewers), values)
        total.require_finite()
        return total

    def require_finite(self) -> None:
        for rows in row_blocks(*self.values.shape):
            if not (finite := np.isfinite(self.values[rows])).all():
                row, column = np.argwhere(~finite)[0]
                paper, reviewer = self.papers[rows.start + row], self.reviewers[column]
                raise InputError(Notice("solving.not_finite", paper=paper, reviewer=reviewer))

    def pairs(self) -> Iterator[tuple[str, str, float]]:
        for paper, row in zip(self.papers, self.values, strict=True):
            for reviewer, score in zip(self.reviewers, row.tolist(), strict=True):
                yield paper, reviewer, round(score, 6)


def require_size(papers: int, reviewers: int, most: int = limits.SCORE_PAIRS) -> None:
    if papers * reviewers > most:
        raise InputError(Notice("solving.too_many_pairs", papers=papers, reviewers=reviewers, most=most))


def row_blocks(papers: int, reviewers: int) -> Iterator[slice]:
    """A matrix may be larger than memory, so it is read a few rows at a time."""
    step = max(BLOCK_PAIRS // max(reviewers, 1), 1)
    return (slice(start, min(start + step, papers)) for start in range(0, papers, step))
