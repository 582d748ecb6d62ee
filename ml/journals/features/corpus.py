"""The papers that a model learns from, in order of venue and then newest first."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any, Self

import numpy as np
from scipy import sparse

from collegium.ml.arrays import Floats, Integers, Sparse, nearest
from collegium.ml.journals.inputs import PaperRow
from collegium.ml.works import GroupedWorks
from collegium.ml.years import last_year
from collegium.text import places_of

HALF_LIFE = 5  # years
NEAREST = 1_000
BEST_OF_VENUE = 5
VOTERS = 50


@dataclass(frozen=True)
class Corpus:
    venues: list[str]
    works: GroupedWorks

    @classmethod
    def of(cls, papers: Sequence[PaperRow]) -> Self:
        groups = [list(group) for _, group in groupby(papers, lambda paper: paper["venue"])]
        return cls([group[0]["venue"] for group in groups], GroupedWorks.of(groups))

    @cached_property
    def places(self) -> dict[str, int]:
        return places_of(self.venues)

    @cached_property
    def venue_of(self) -> Integers:
        return np.repeat(np.arange(len(self.venues)), np.diff(self.works.bounds))

    @cached_property
    def latest_year(self) -> int:
        return last_year(self.works.years)

    @cached_property
    def ages(self) -> Floats:
        ages = [self.latest_year - year if year else HALF_LIFE for year in self.works.years]
        return np.array(ages, "f").clip(0)

    @cached_property
    def recency(self) -> Floats:
        return np.asarray(0.5 ** (self.ages / HALF_LIFE))

    @cached_property
    def volumes(self) -> Floats:
        """Each venue's papers: of all time, of late, and of the last year."""
        weights = (np.ones_like(self.ages), 0.5 ** (self.ages / 1.5), self.ages == 0)
        return np.array([self.total(weight) for weight in weights])

    @cached_property
    def averaging(self) -> Sparse:
        """Multiplied with a row for each paper, it gives each venue's recent average."""
        shares = self.recency / self.total(self.recency)[self.venue_of]
        return sparse.csr_array((shares, np.arange(len(shares)), self.works.bounds), dtype=np.float32)

    def latest(self, about: int, least_of_venue: int) -> np.ndarray:
        """Mark about this many papers, by taking equally many of the latest from each venue."""
        turns = np.arange(len(self.venue_of)) - np.array(self.works.bounds)[self.venue_of]
        depth = np.searchsorted(np.bincount(turns).cumsum(), about, side="right")
        return np.asarray(turns < max(int(depth), least_of_venue))

    def total(self, values: Any, papers: Integers | slice = slice(None)) -> Floats:
        return np.bincount(self.venue_of[papers], values, len(self.venues)).astype(float)

    def neighbours(self, similarities: Floats) -> tuple[Floats, Floats]:
        """How close each venue's closest papers are, and the log of its share of the neighbours' votes."""
        near = nearest(similarities, NEAREST)
        floor = similarities[near[-1]] if len(similarities) > NEAREST else 0
        by_venue = near[np.argsort(self.venue_of[near], kind="stable")]
        venues = self.venue_of[by_venue]
        kept = by_venue[np.arange(len(venues)) - np.searchsorted(venues, venues) < BEST_OF_VENUE]
        voters = near[:VOTERS]
        strengths = (similarities[voters].clip(0) / max(similarities[near[0]], 1e-6)) ** 4
        votes = self.total(strengths * self.recency[voters], voters)
        closest = floor + self.total(similarities[kept] - floor, kept) / BEST_OF_VENUE
        return closest, np.log(votes / (votes.sum() or 1) + 0.01)


def in_order(papers: Sequence[PaperRow]) -> list[PaperRow]:
    return sorted(papers, key=lambda paper: (paper["venue"], -(paper["year"] or 0), paper["id"]))
