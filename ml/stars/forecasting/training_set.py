"""What a model may learn from: earlier cohorts, with their outcomes as far as they were known at the time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from collegium.ml.arrays import Floats, Mask
from collegium.ml.stars.inputs import EARLY_YEARS, Cohort

COHORTS = 10
FEWEST_OUTCOME_YEARS = 2  # the latest cohorts are most like the one at hand, so part of an outcome will do
FEWEST_AUTHORS = 50
FEWEST_STARS = 5
YEARLY_DECAY = 0.8
HELD_OUT_EVERY = 4
SEED = 0


def training_years(as_of: int) -> range:
    """The cohorts that a forecast made in that year learns from."""
    latest = as_of - EARLY_YEARS - FEWEST_OUTCOME_YEARS + 1
    return range(latest - COHORTS + 1, latest + 1)


def training_cohorts(cohort: Cohort, others: Iterable[Cohort]) -> list[Cohort]:
    years = training_years(cohort.as_of)
    alike = (other for other in others if other.age == cohort.age and other.year in years)
    return sorted(alike, key=lambda other: other.year)


@dataclass(frozen=True)
class TrainingSet:
    """Each array has a row for each person of each cohort."""

    cohorts: list[Cohort]
    label: str

    @classmethod
    def for_forecast(cls, cohort: Cohort, others: Iterable[Cohort], label: str) -> "TrainingSet":
        return cls([other.known_by(cohort.as_of) for other in training_cohorts(cohort, others)], label)

    def stacked(self, of: Callable[[Cohort], NDArray[Any]]) -> NDArray[Any]:
        return np.concatenate([of(cohort) for cohort in self.cohorts])

    def _repeated(self, of: Callable[[Cohort], float]) -> NDArray[Any]:
        return self.stacked(lambda cohort: np.full(len(cohort.ids), of(cohort)))

    @cached_property
    def features(self) -> Floats:
        return self.stacked(lambda cohort: cohort.features)

    @cached_property
    def stars(self) -> Mask:
        return self.stacked(lambda cohort: cohort.stars(self.label))

    @cached_property
    def recency(self) -> Floats:
        """The weights have a mean of 1. Fields change, so each year back counts for less."""
        latest = self.cohorts[-1].year
        weights = self._repeated(lambda cohort: YEARLY_DECAY ** (latest - cohort.year))
        return np.asarray(weights / weights.mean())

    @cached_property
    def complete(self) -> Mask:
        return self._repeated(lambda cohort: cohort.complete)

    @property
    def enough(self) -> bool:
        stars = self.stars[self.complete] if self.cohorts else np.zeros(0, bool)
        return len(stars) >= FEWEST_AUTHORS and min(stars.sum(), (~stars).sum()) >= FEWEST_STARS

    @cached_property
    def held_out(self) -> Mask:
        """The people who are kept from a flexible model's fitting, to stop it early and to calibrate it.

        They are whole cohorts where there are enough, since co-authors have almost the same features.
        """
        years = [cohort.year for cohort in self.cohorts if cohort.complete]
        chosen = years[::-HELD_OUT_EVERY]
        held = self._repeated(lambda cohort: cohort.year in chosen)
        fewer_stars = min(self.stars[held].sum(), self.stars[~held].sum())
        if len(years) >= HELD_OUT_EVERY and fewer_stars >= FEWEST_STARS:
            return held
        held[:] = False
        for kind in (self.stars, ~self.stars):
            people = np.random.default_rng(SEED).permutation(np.flatnonzero(kind & self.complete))
            held[people[::HELD_OUT_EVERY]] = True
        return held
