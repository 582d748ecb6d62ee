"""The `stars` step of a build: read every cohort, forecast by the default method, and write back."""

from collections import defaultdict
from contextlib import suppress

from collegium.errors import NotReadyError
from collegium.graph.client import Row
from collegium.ml.stars import history
from collegium.ml.stars.careers import EARLY_YEARS
from collegium.ml.stars.cohort import LABELS, Cohort
from collegium.ml.stars.forecast import Forecast
from collegium.ml.stars.methods import AUTO
from collegium.ml.stars.training import teaching_years
from collegium.ml.store import Parts
from collegium.runtime.progress import track
from collegium.service.freshness import Change, Result
from collegium.service.stars import fields, store
from collegium.service.stars.forecasts import Forecaster
from collegium.service.stars.read import Reader
from collegium.service.stars.store import NAME, PUBLIC, Archive
from collegium.service.workspace import Workspace


def build(workspace: Workspace, change: Change) -> Result:
    models, earlier = workspace.models, {}
    if change.afresh:
        models.remove_family(NAME)
    elif "venues" not in change.inputs:  # a listing can bear on any year
        for name in (PUBLIC, NAME):
            with suppress(NotReadyError):
                earlier[name] = models.open(name, Archive, store.NEEDS)
    try:
        read = _read_archives(workspace, [*earlier.values()])
    except NotReadyError:
        models.remove(PUBLIC)
        models.remove(NAME)
        _write(workspace, [])
        raise
    archives = {name: _forecast(workspace, name, parts) for name, parts in read.items()}
    if PUBLIC not in archives:
        models.remove(PUBLIC)
    saved = archives[NAME]
    made, public = (_defaults(workspace, each) for each in (saved, archives.get(PUBLIC, saved)))
    _write(workspace, _rows(made, public))
    learned = [cohort for cohort, forecast in made.items() if forecast.probabilities is not None]
    summary = [f"forecasts for {_span(learned)}"] if learned else []
    if others := [cohort for cohort in made if cohort not in learned]:
        summary.append(f"a plain score for {_span(others)}, with too little history before them")
    if (until := _unchanged_until(earlier.get(NAME), saved.digests)) >= saved.cohorts[0].as_of:
        summary.append(f"the features up to {until} are kept")
    return Result("; ".join(summary))


def _read_archives(workspace: Workspace, known: list[Archive]) -> dict[str, Parts]:
    """The public one comes first: it must be in place before the other holds a break."""
    reader = Reader(workspace.graph)
    if not reader.breaks:
        return {NAME: _read(reader, known)}
    public = _read(reader.without_breaks(), known)
    return {PUBLIC: public, NAME: _read(reader, [*known, Archive(**public)])}


def _read(reader: Reader, known: list[Archive]) -> Parts:
    digests = reader.digests()
    earlier = max(known, key=lambda each: _unchanged_until(each, digests), default=None)
    last, young = reader.last_year, range(1, EARLY_YEARS)
    cohorts = reader.read(
        [(year, EARLY_YEARS) for year in range(min(reader.coverage.first_years.values()), last)]
        + [(year, age) for age in young for year in (last + 1 - age, *teaching_years(last))],
        earlier.cohorts if earlier else (),
        _unchanged_until(earlier, digests),
    )
    if not (newest := history.newest(cohorts, last)):
        raise NotReadyError("no career is in its first five years in any year with a citation")
    people = [(key, cohort.as_of) for cohort in newest.values() for key in cohort.ids]
    return {
        "last_year": last,
        "warnings": {
            str(year): reader.coverage.warnings(each, reader.first_cited) for year, each in newest.items()
        },
        "arrived": sorted(reader.coverage.arrived),
        "first_years": reader.coverage.first_years,
        "breaks": reader.breaks,
        "digests": list(digests.items()),
        **history.pack(cohorts),
        **fields.index(people, reader.papers, reader.graph.read("stars/institutions")),
    }


def _forecast(workspace: Workspace, name: str, parts: Parts) -> Archive:
    """Save the archive with its default forecasts."""
    read = Archive(**parts)
    forecaster = Forecaster(workspace.models, read.cohorts, with_breaks=bool(read.breaks))
    made = {each: forecaster.forecast(AUTO, each) for each in track(read.newest.values(), "Forecasts")}
    workspace.models.save(name, parts := {**parts, **store.pack(made)})
    return Archive(**parts)


def _defaults(workspace: Workspace, saved: Archive) -> dict[Cohort, Forecast]:
    return {each: saved.forecast(workspace, each, AUTO, LABELS[0]) for each in saved.newest.values()}


def _unchanged_until(earlier: Archive | None, digests: dict[int, str]) -> int:
    """The last year up to which the graph is as it was, or 0."""
    return max((year for year, _ in digests.items() & earlier.digests.items()), default=0) if earlier else 0


def _rows(made: dict[Cohort, Forecast], public: dict[Cohort, Forecast]) -> list[Row]:
    rows: dict[str, Row] = defaultdict(dict)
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
    return [{"id": key, **row} for key, row in rows.items()]


def _write(workspace: Workspace, rows: list[Row]) -> None:
    current = {row["id"] for row in rows}
    outdated = [{"id": key} for key in workspace.graph.ids("stars/forecast_ids") if key not in current]
    workspace.graph.write_batches("stars/write", rows + outdated)


def _span(cohorts: list[Cohort]) -> str:
    people = sum(len(cohort.ids) for cohort in cohorts)
    return f"{people:,} authors of the cohorts of {cohorts[0].year} to {cohorts[-1].year}"
