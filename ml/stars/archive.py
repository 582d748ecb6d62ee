"""Every cohort that a build read, with the default forecasts. Any method can be trained from it later."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import Any

import numpy as np

from collegium.ml.arrays import Mask
from collegium.ml.stars.careers.starts import Clue, Start, is_established
from collegium.ml.stars.digests import Basis
from collegium.ml.stars.field_index import FieldIndex
from collegium.ml.stars.forecasting.forecast import Forecast
from collegium.ml.stars.inputs import EARLY_YEARS, Cohort
from collegium.ml.store import Parts, assembled, flattened
from collegium.notices import restored

People = list[tuple[str, int]]  # each by their id and the year of their forecast


class Archive:
    def __init__(
        self,
        last_year: int,
        warnings: dict[str, list[object]],
        arrived: list[str],
        breaks: dict[str, list[int]],
        first_years: Mapping[str, int] = {},
        starts: Mapping[str, Sequence[Any]] = {},
        **parts: Any,
    ) -> None:
        self.last_year, self.arrived, self.breaks = last_year, set(arrived), breaks
        self._warnings: dict[str, list[str]] = restored(warnings)
        self.basis = assembled(Basis, parts, "basis.") if "basis.rows" in parts else None
        self.first_years = first_years  # of every author
        self.starts, self._established = starts, dict[int, Mask]()
        self.cohorts = [
            assembled(Cohort, parts, f"{at}.").with_all_features() for at in range(parts["cohorts"])
        ]
        self.newest = newest(self.cohorts, last_year)
        self.fields = assembled(FieldIndex, parts)
        sizes = (len(cohort.ids) for cohort in self.newest.values())
        self._first_rows = dict(zip(self.newest, accumulate(sizes, initial=0), strict=False))
        self.default_forecasts = {
            year: assembled(Forecast, parts, f"forecast.{year}.")
            for year in self.newest
            if f"forecast.{year}.method" in parts
        }

    def rows(self, cohort: Cohort) -> slice:
        """Where the cohort's people stand in `fields`."""
        return slice(self._first_rows[cohort.year], self._first_rows[cohort.year] + len(cohort.ids))

    def start(self, key: str) -> Start | None:
        """The estimate for someone who seems to have published before their first paper in the data."""
        if key not in self.starts:
            return None
        year, sure, surname, clues = self.starts[key]
        return Start(year, sure, surname, [Clue(then, tuple(given), *rest) for then, given, *rest in clues])

    def established(self, cohort: Cohort) -> Mask:
        """By the estimates, for one of the `newest` cohorts."""
        if cohort.year not in self._established:
            found = ((self.start(key), self.first_years.get(key, cohort.year)) for key in cohort.ids)
            marks = [
                bool(start and start.sure and is_established(start.year, first)) for start, first in found
            ]
            self._established[cohort.year] = np.array(marks)
        return self._established[cohort.year]

    def warnings(self, year: int) -> list[str]:
        return self._warnings.get(str(year), [])


def newest(cohorts: Sequence[Cohort], last_year: int) -> dict[int, Cohort]:
    """By year, each cohort at the end of its fifth year, or as it stands now if it is younger."""
    ordered = sorted(cohorts, key=lambda cohort: cohort.year)
    return {
        cohort.year: cohort for cohort in ordered if cohort.age == EARLY_YEARS or cohort.as_of == last_year
    }


def shown_people(cohorts: Iterable[Cohort]) -> People:
    return [(key, cohort.as_of) for cohort in cohorts for key in cohort.ids]


def pack_cohorts(cohorts: Sequence[Cohort]) -> Parts:
    parts = {"cohorts": len(cohorts)}
    for at, cohort in enumerate(cohorts):
        parts |= flattened(cohort, f"{at}.")
    return parts


def pack_forecasts(made: Mapping[Cohort, Forecast]) -> Parts:
    parts: dict[str, Any] = {}
    for cohort, forecast in made.items():
        parts |= flattened(forecast, f"forecast.{cohort.year}.")
    return parts
