"""Open what a build saved, and write the forecasts back to the graph. A build saves one file, the archive.

A career break shows in a cohort's members, its size, its medians and every rank, so hiding the years would
hide nothing. While there are breaks, a second archive is made as if there were none, for those who may not
know of them.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from collegium.errors import NotReadyError
from collegium.graph.client import Graph, GraphRow
from collegium.ml.stars.archive import Archive
from collegium.ml.stars.forecasting.forecast import Forecast
from collegium.ml.stars.forecasting.forecaster import Forecaster
from collegium.ml.stars.inputs import LABELS, Cohort
from collegium.ml.stars.methods import AUTO
from collegium.notices import Notice
from collegium.service.stars.read import obstacle
from collegium.service.workspace import Workspace

NAME, PUBLIC = "stars", "public_stars"


def open_archive(workspace: Workspace) -> Archive:
    """Open the one that the caller may see."""
    if not workspace.caller.sees_career_breaks:
        with suppress(NotReadyError):
            return open_named(workspace, PUBLIC)
    try:
        archive = open_named(workspace, NAME)
    except NotReadyError:
        if reason := obstacle(workspace.graph):
            raise NotReadyError(Notice("stars.impossible_yet", reason=reason)) from None
        raise
    if archive.breaks and not workspace.caller.sees_career_breaks:
        raise NotReadyError(Notice("stars.build_again"))
    return archive


def open_named(workspace: Workspace, name: str) -> Archive:
    return workspace.models.open(name, Archive, Notice("stars.needs"))


def forecast(
    workspace: Workspace, archive: Archive, cohort: Cohort, method: str = AUTO, label: str = LABELS[0]
) -> Forecast:
    """The forecast for one of the `newest` cohorts. The archive holds the default, so both change at once."""
    if (method, label) == (AUTO, LABELS[0]) and cohort.year in archive.default_forecasts:
        return archive.default_forecasts[cohort.year]
    return forecaster(workspace, archive, archive.cohorts, label).forecast(method, cohort)


def forecaster(workspace: Workspace, archive: Archive, cohorts: Sequence[Cohort], label: str) -> Forecaster:
    return Forecaster(
        workspace.models, cohorts, label, may_train=workspace.blocking, with_breaks=bool(archive.breaks)
    )


def write_forecasts(graph: Graph, made: dict[Cohort, Forecast], public: dict[Cohort, Forecast]) -> None:
    """Whoever is in none of these cohorts loses their stored forecast."""
    rows: dict[str, GraphRow] = defaultdict(dict)
    for cohort, forecast in made.items():
        for at, key in enumerate(cohort.ids):
            rows[key] |= {
                "probability": forecast.probability(at),
                "score": float(forecast.scores[at]),
                "model": forecast.method,
                "cohort": cohort.year,
                "as_of": cohort.as_of,
                "factors": forecast.factors(cohort, at),
                **cohort.record(at),
            }
    for cohort, forecast in public.items():
        for at, key in enumerate(cohort.ids):
            rows[key] |= {"public_probability": forecast.probability(at), "public_cohort": cohort.year}
    outdated = [{"id": key} for key in graph.ids("stars/forecast_ids") if key not in rows]
    graph.write_batches("stars/write", [{"id": key, **row} for key, row in rows.items()] + outdated)
