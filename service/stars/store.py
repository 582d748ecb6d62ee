"""Open what a build saved, and write the forecasts back to the graph. A build saves one file, the archive.

A career break shows in a cohort's members, its size, its medians and every rank, so hiding the years would
hide nothing. While there are breaks, a second archive is made as if there were none, for those who may not
know of them.
"""

from collections.abc import Container, Sequence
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
NEAR = 0.005  # a stored probability is written again once it is further than this from the answer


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


def write_forecasts(
    graph: Graph,
    made: dict[Cohort, Forecast],
    public: dict[Cohort, Forecast],
    touched: Container[str] | None = None,
) -> None:
    """Whoever is in none of these cohorts loses their stored forecast.

    If only some people were `touched`, the others keep a stored forecast that is near enough.
    """
    stored = {row["id"]: row for row in graph.stream("stars/stored")}
    near = {} if touched is None else stored
    rows: dict[str, GraphRow] = {}
    shown = {}
    for cohort, forecast in public.items():
        for at, key in enumerate(cohort.ids):
            chance, old = forecast.probability(at), near.get(key)
            # Even where the row is written anyway, or its last digits would tell of a career break.
            if old and old["public_cohort"] == cohort.year and _is_near(old["public_probability"], chance):
                chance = old["public_probability"]
            else:
                rows[key] = {}
            shown[key] = {"public_probability": chance, "public_cohort": cohort.year}
    for cohort, forecast in made.items():
        for at, key in enumerate(cohort.ids):
            old = stored.pop(key, None)
            if touched is None or key in touched or key in rows or not _holds(old, cohort, forecast, at):
                rows[key] = _row(cohort, forecast, at)
    written = [{"id": key, **rows.get(key, {}), **shown.get(key, {})} for key in rows | stored]
    graph.write_batches("stars/write", written)


def _row(cohort: Cohort, forecast: Forecast, at: int) -> GraphRow:
    return {
        "probability": forecast.probability(at),
        "score": float(forecast.scores[at]),
        "model": forecast.method,
        "cohort": cohort.year,
        "as_of": cohort.as_of,
        "factors": [*map(str, forecast.factors(cohort, at))],
        **cohort.record(at),
    }


def _holds(old: GraphRow | None, cohort: Cohort, forecast: Forecast, at: int) -> bool:
    chance = forecast.probability(at)
    return bool(
        old
        and old["record"] == [forecast.method, cohort.year, cohort.as_of, *cohort.record(at).values()]
        and _is_near(old["probability"], chance)
        and (chance is not None or old["score"] == forecast.scores[at])
    )


def _is_near(old: float | None, new: float | None) -> bool:
    return old == new if old is None or new is None else abs(old - new) <= NEAR
