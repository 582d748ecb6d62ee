"""Every cohort that a build read, with the default forecasts. Any method can be trained from it later."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

from collegium.ml.stars.field_index import FieldIndex
from collegium.ml.stars.forecasting.forecast import Forecast
from collegium.ml.stars.inputs import EARLY_YEARS, Cohort
from collegium.ml.store import Parts, assembled, flattened
from collegium.notices import restored


class Archive:
    def __init__(
        self,
        last_year: int,
        warnings: dict[str, list[object]],
        arrived: list[str],
        breaks: dict[str, list[int]],
        digests: Sequence[tuple[int, str]] = (),
        first_years: Mapping[str, int] = {},
        **parts: Any,
    ) -> None:
        self.last_year, self.arrived, self.breaks = last_year, set(arrived), breaks
        self._warnings: dict[str, list[str]] = restored(warnings)
        self.digests = dict(digests)  # by year, of all that its cohorts were read from
        self.first_years = first_years  # of every author
        self.cohorts = [assembled(Cohort, parts, f"{at}.") for at in range(parts["cohorts"])]
        self.newest = newest(self.cohorts, last_year)
        self.fields = assembled(FieldIndex, parts)
        sizes = (len(cohort.ids) for cohort in self.newest.values())
        self._starts = dict(zip(self.newest, accumulate(sizes, initial=0), strict=False))
        self.default_forecasts = {
            year: assembled(Forecast, parts, f"forecast.{year}.")
            for year in self.newest
            if f"forecast.{year}.method" in parts
        }

    def rows(self, cohort: Cohort) -> slice:
        """Where the cohort's people stand in `fields`."""
        return slice(self._starts[cohort.year], self._starts[cohort.year] + len(cohort.ids))

    def warnings(self, year: int) -> list[str]:
        return self._warnings.get(str(year), [])


def newest(cohorts: Sequence[Cohort], last_year: int) -> dict[int, Cohort]:
    """By year, each cohort at the end of its fifth year, or as it stands now if it is younger."""
    ordered = sorted(cohorts, key=lambda cohort: cohort.year)
    return {
        cohort.year: cohort for cohort in ordered if cohort.age == EARLY_YEARS or cohort.as_of == last_year
    }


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
