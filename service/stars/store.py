"""What `build` saves for the answers, as one file, so that a reader sees all of one build.

A career break shows in a cohort's members, its size, its medians and every rank, so hiding the years would
hide nothing. While there are breaks, a second archive is made as if there were none, for those who may not
know of them.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import fields
from typing import Any

import numpy as np

from collegium.errors import NotReadyError
from collegium.ml.stars import history
from collegium.ml.stars.cohort import LABELS, Cohort
from collegium.ml.stars.forecast import Forecast
from collegium.ml.stars.methods import AUTO
from collegium.ml.store import Parts
from collegium.service.stars.fields import Fields
from collegium.service.stars.forecasts import Forecaster
from collegium.service.stars.read import obstacle
from collegium.service.workspace import Workspace

NAME, PUBLIC = "stars", "public_stars"
NEEDS = "papers with authors, and with references or yearly citation counts"


class Archive:
    def __init__(
        self,
        last_year: int,
        warnings: dict[str, list[str]],
        arrived: list[str],
        breaks: dict[str, list[int]],
        digests: Sequence[tuple[int, str]] = (),
        first_years: Mapping[str, int] = {},
        **parts: Any,
    ) -> None:
        self.last_year, self.arrived, self.breaks, self._warnings = last_year, set(arrived), breaks, warnings
        self.digests = dict(digests)  # by year, of all that its cohorts were read from
        self.first_years = first_years  # of every author
        self.cohorts = history.unpack(parts)
        self.newest = history.newest(self.cohorts, last_year)
        self.fields = Fields(*(parts[field.name] for field in fields(Fields)))
        sizes = [len(cohort.ids) for cohort in self.newest.values()]
        self._starts = dict(zip(self.newest, np.cumsum([0, *sizes[:-1]]), strict=True))
        self._forecasts = {
            year: Forecast(*(parts[f"forecast.{year}.{field.name}"] for field in fields(Forecast)))
            for year in self.newest
            if f"forecast.{year}.method" in parts
        }

    def forecast(self, workspace: Workspace, cohort: Cohort, method: str, label: str) -> Forecast:
        """For one of the `newest`. The default is in the archive, so it changes in the same step."""
        if (method, label) == (AUTO, LABELS[0]) and cohort.year in self._forecasts:
            return self._forecasts[cohort.year]
        return self.forecaster(workspace, self.cohorts, label).forecast(method, cohort)

    def forecaster(self, workspace: Workspace, cohorts: Sequence[Cohort], label: str) -> Forecaster:
        return Forecaster(
            workspace.models, cohorts, label, may_train=workspace.blocking, with_breaks=bool(self.breaks)
        )

    def rows(self, cohort: Cohort) -> slice:
        """Where the cohort's people stand in `fields`."""
        return slice(self._starts[cohort.year], self._starts[cohort.year] + len(cohort.ids))

    def warnings(self, year: int) -> list[str]:
        return self._warnings.get(str(year), [])


def pack(forecasts: Mapping[Cohort, Forecast]) -> Parts:
    return {
        f"forecast.{cohort.year}.{field.name}": getattr(forecast, field.name)
        for cohort, forecast in forecasts.items()
        for field in fields(Forecast)
    }


def open_archive(workspace: Workspace) -> Archive:
    """The one that the caller may see."""
    if workspace.caller.sees_career_breaks:
        return _open(workspace)
    with suppress(NotReadyError):
        return workspace.models.open(PUBLIC, Archive, NEEDS)
    if (archive := _open(workspace)).breaks:
        raise NotReadyError("The forecasts must be made again. Run `collegium build`.")
    return archive


def _open(workspace: Workspace) -> Archive:
    try:
        return workspace.models.open(NAME, Archive, NEEDS)
    except NotReadyError:
        if reason := obstacle(workspace.graph):
            raise NotReadyError(
                f"A forecast is not possible: {reason}. Load ten years of papers with authors and "
                "references, then run `collegium build`."
            ) from None
        raise
