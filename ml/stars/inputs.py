"""Careers, and a cohort as it stood in one year, with what became of it. Every method takes cohorts."""

import hashlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import itemgetter
from typing import Any, Self

import numpy as np

from collegium.ml.arrays import Floats, Integers, Mask
from collegium.ml.stars.features import FEATURES, THEMES
from collegium.text import places_of

LABELS = ("gain", "aric")
STAR_SHARE = 0.1
EARLY_YEARS = 5
OUTCOME_YEARS = 5


@dataclass(frozen=True)
class Career:
    """The career clock starts with the first paper, and stands still during a break."""

    first_year: int
    breaks: Collection[int] = ()

    def ends(self, as_of: int) -> list[int]:
        """The calendar year in which each career year ended. A break lengthens the career year before it."""
        ends: list[int] = []
        for year in range(self.first_year, as_of + 1):
            if year in self.breaks and 0 < len(ends) < EARLY_YEARS:
                ends.pop()
            ends.append(year)
        return ends

    def away(self, as_of: int) -> list[int]:
        """The breaks that have stopped the clock. One after the fifth career year no longer does."""
        begun = (year for year in sorted(self.breaks) if year <= as_of)
        return [year for year in begun if self.cohort(year - 1) < self.cohort(year)]

    def cohort(self, as_of: int) -> int:
        """The cohort to compare with: those who have had as many career years by then, without a break."""
        return max(self.first_year, as_of + 1 - len(self.ends(as_of)))


@dataclass(frozen=True, eq=False)
class Cohort:
    """Everyone whose career began in `year`, after `age` career years. Each array has a row for each."""

    year: int
    age: int
    ids: list[str]
    counts: Floats  # FEATURES
    pubrank: Floats
    papers: Integers  # by the end of each career year
    citations: Integers  # by the end of each career year
    ties: Integers  # two rows, with the places of each pair of co-authors in both orders
    later: Integers  # citations from others by the end of career years 5 to 10, as far as they are known

    @classmethod
    def of(cls, year: int, age: int, people: Sequence[Mapping[str, Any]]) -> Self:
        """A part, still to be `joined`. Each has an id, the features, a PubRank and running totals."""
        # Single precision drops the last bits of a sum, which depend on the order of the stored graph.
        # A source's count of a year can be lower than the self-citations that are taken from it.
        return cls(
            year,
            age,
            [person["id"] for person in people],
            counts=np.array([*map(itemgetter(*FEATURES), people)], np.float32).clip(0),
            pubrank=np.array([person["pubrank"] for person in people], np.float32),
            papers=np.array([person["papers_so_far"] for person in people], int),
            citations=np.array([person["citations_so_far"] for person in people], int),
            ties=np.zeros((2, 0), int),
            later=np.zeros((len(people), 0), int),
        )

    @classmethod
    def joined(cls, parts: Sequence[Self], ids: list[str], ties: Integers, later: Integers) -> Self:
        """These people, each from the last of the parts that has them."""
        places = {key: at for at, key in enumerate(key for part in parts for key in part.ids)}
        rows, names = [places[key] for key in ids], ("counts", "pubrank", "papers", "citations")
        arrays = {name: np.concatenate([getattr(part, name) for part in parts])[rows] for name in names}
        return cls(parts[0].year, parts[0].age, ids, **arrays, ties=ties, later=later)

    def with_all_features(self) -> Self:
        """A cohort that was saved before a feature was added has zeros for it."""
        lacking = len(FEATURES) - self.counts.shape[1]
        return replace(self, counts=np.pad(self.counts, ((0, 0), (0, lacking)))) if lacking else self

    @property
    def as_of(self) -> int:
        return self.year + self.age - 1

    @property
    def outcome_years(self) -> int:
        return max(0, int(self.later.shape[1]) - 1)

    @property
    def complete(self) -> bool:
        return self.outcome_years == OUTCOME_YEARS

    def known_by(self, year: int) -> Self:
        """The cohort with only as much of its outcome as had happened by the end of that year."""
        return replace(self, later=self.later[:, : max(0, year - self.year - EARLY_YEARS + 2)])

    def column(self, feature: str) -> Floats:
        return self.counts[:, FEATURES.index(feature)]

    def record(self, person: int) -> dict[str, int]:
        """Unlike the features, it counts self-citations."""
        counts = {name: int(self.column(name)[person]) for name in ("papers", "coauthors")}
        return counts | {"citations": int(self.citations[person, -1])}

    def measure(self, theme: str, person: int) -> tuple[float, float]:
        """A person's figure for a theme and the cohort's median, to one decimal."""
        at = FEATURES.index(THEMES[theme][0])
        return round(float(self.counts[person, at]), 1), round(float(self._medians[at]), 1)

    @cached_property
    def places(self) -> dict[str, int]:
        return places_of(self.ids)

    @cached_property
    def _medians(self) -> Floats:
        return np.asarray(np.median(self.counts, axis=0))

    @property
    def features(self) -> Floats:
        return standardised(self.counts)

    def outcome(self, label: str) -> Floats:
        """Citations gained from others, or ARIC: the mean over the years of the share of them that is new."""
        new = np.diff(self.later.astype(float))
        total: Floats = (new if label == "gain" else new / np.maximum(self.later[:, 1:], 1)).sum(axis=1)
        return total if label == "gain" else total / max(1, self.outcome_years)

    def stars(self, label: str = LABELS[0]) -> Mask:
        """Mark the top tenth and whoever ties with it, but nobody who gained nothing."""
        outcome = self.outcome(label)
        return np.asarray((outcome >= np.sort(outcome)[-tenth(len(outcome))]) & (outcome > 0))

    def ended(self, label: str) -> Floats:
        """The percentile of each outcome. Half a cohort can tie at nothing, so ties are broken at random."""
        draws = np.random.default_rng(self.year).random(len(self.ids))
        return percentiles(np.lexsort((draws, self.outcome(label))).argsort().astype(float))

    @cached_property
    def digest(self) -> str:
        arrays = (self.counts, self.pubrank, self.ties, self.later)
        content = b"".join([str(self.ids).encode(), *map(np.ndarray.tobytes, arrays)])
        return hashlib.blake2b(content).hexdigest()


def tenth(people: int) -> int:
    return max(1, round(people * STAR_SHARE))


def standardised(counts: Floats) -> Floats:
    """Take logarithms relative to the cohort, because publishing and citing grow from year to year."""
    return z_scores(np.log1p(counts, dtype=float))


def z_scores(values: Floats) -> Floats:
    return np.asarray((values - values.mean(axis=0)) / np.maximum(values.std(axis=0), 1e-6))


def percentiles(values: Floats) -> Floats:
    """They run from 0 to 100. Those who tie share the middle of their places."""
    ordered = np.sort(values)
    places: Floats = (ordered.searchsorted(values) + ordered.searchsorted(values, "right")) / 2
    return 100 * places / len(values)
