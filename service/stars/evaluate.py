"""Measure the methods on the graph's own past: forecast old cohorts as of then, and see what followed."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from collegium.answers.stars import Backtest
from collegium.errors import InputError, NotReadyError, require_choice, require_range
from collegium.ml.stars import verdicts
from collegium.ml.stars.careers import EARLY_YEARS
from collegium.ml.stars.cohort import LABELS, Cohort
from collegium.ml.stars.methods import AUTO
from collegium.ml.stars.training import FEWEST_AUTHORS, FEWEST_STARS, teaching_years
from collegium.runtime.files import replacing
from collegium.runtime.progress import track
from collegium.service.stars.forecasts import METHODS, Forecaster
from collegium.service.stars.read import Reader
from collegium.service.stars.store import Archive, open_archive
from collegium.service.workspace import Workspace

COHORTS = 3


def evaluate(
    workspace: Workspace,
    cohorts: Sequence[int] = (),
    *,
    methods: Sequence[str] = (),
    label: str = LABELS[0],
    career_years: int = EARLY_YEARS,
) -> Backtest:
    """By default every method, on the latest cohorts whose tenth year has ended."""
    for method in methods:
        require_choice("method", method, METHODS)
    require_range("The number of career years", career_years, 1, EARLY_YEARS)
    archive = open_archive(workspace)
    ended = [year for year, cohort in archive.newest.items() if cohort.complete]
    known = _at_age(
        workspace, archive, career_years, [year for year in cohorts if year in ended] or ended[-COHORTS:]
    )
    forecaster = archive.forecaster(workspace, known, label)
    fit = {each.year: each for each in _testable(known, forecaster, career_years)}
    if not fit:
        raise NotReadyError(
            "No cohort can be tested. That takes 15 years of papers or more: a cohort's own ten, and before "
            f"its forecast the ten of earlier ones with {FEWEST_AUTHORS} people and {FEWEST_STARS} stars."
        )
    if unfit := [year for year in cohorts if year not in fit]:
        raise InputError(
            f"The cohort of {unfit[0]} cannot be tested: that needs its tenth year, and earlier cohorts to "
            f"learn from. Choose from {min(fit)} to {max(fit)}."
        )
    tested = [fit[year] for year in sorted(set(cohorts)) or list(fit)[-COHORTS:]]
    names = [name for name in METHODS if name in methods or name == verdicts.BASELINE or not methods]
    made = {name: [forecaster.forecast(name, each) for each in tested] for name in track(names, "Methods")}
    trial = verdicts.Trial(tested, made, label)
    return Backtest(
        label,
        career_years,
        cohorts=[each.year for each in tested],
        people=sum(len(each.ids) for each in tested),
        stars=sum(int(each.stars(label).sum()) for each in tested),
        methods=[trial.result(name) for name in names],
        findings=list(trial.findings()),
        warnings=[warning for each in tested for warning in archive.warnings(each.year)],
    )


def track_record(workspace: Workspace) -> Backtest:
    """The default forecast beside citation counts."""
    return evaluate(workspace, methods=[AUTO])


def export_report(result: Backtest, path: Path) -> None:
    from collegium.etl.export.reports.backtest import render_backtest

    with replacing(path) as draft:
        draft.write_text(render_backtest(result), encoding="utf-8")


def _at_age(workspace: Workspace, archive: Archive, age: int, years: Sequence[int]) -> list[Cohort]:
    """A build keeps young cohorts only as today's forecasts need them, so those of the past are read now."""
    grown = [each for each in archive.cohorts if each.age == EARLY_YEARS]
    if age == EARLY_YEARS:
        return grown
    wanted = [(each, age) for year in years for each in (year, *teaching_years(year + age - 1))]
    with workspace.writing() as graph:
        reader = Reader(graph)
        return grown + (reader if archive.breaks else reader.without_breaks()).read(wanted)


def _testable(cohorts: Sequence[Cohort], forecaster: Forecaster, age: int) -> Iterator[Cohort]:
    for each in cohorts:
        if (
            each.age == age
            and each.complete
            and each.stars(forecaster.label).any()
            and forecaster.training(each).enough
        ):
            yield each
