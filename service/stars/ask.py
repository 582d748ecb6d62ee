"""Rank one cohort or everyone who is early in their career now, or show one person."""

from collections.abc import Sequence

import numpy as np

from collegium import limits
from collegium.answers.stars import CohortSummary, Star
from collegium.errors import InputError, NotFoundError, NotReadyError, require_choice, require_range
from collegium.graph.analytics.derived import LONGEST_BYLINE
from collegium.ml.stars.careers import EARLY_YEARS
from collegium.ml.stars.cohort import LABELS, Cohort
from collegium.ml.stars.methods import AUTO
from collegium.service.stars import forecasts
from collegium.service.stars.breaks import find_author
from collegium.service.stars.fields import Filters
from collegium.service.stars.standings import Standings, warnings
from collegium.service.stars.store import Archive, open_archive
from collegium.service.workspace import Workspace

METHODS = forecasts.METHODS
ANYONE = Filters()


def ask(
    workspace: Workspace,
    cohort: int | None = None,
    *,
    top: int = 10,
    method: str = AUTO,
    label: str = LABELS[0],
    early_career: bool = False,
    filters: Filters = ANYONE,
    within_field: bool = False,
) -> list[Star]:
    """The best forecasts among those whose first paper appeared in `cohort`, by default the latest full one.

    With `early_career` they come from the last five cohorts. With `within_field` people are ordered by their
    standing in their own field, so that a much cited field does not crowd out the rest.
    """
    require_choice("method", method, METHODS)
    require_range("top", top, 1, limits.TOP)
    if early_career and cohort is not None:
        raise InputError("Ask for one cohort or for all early-career researchers, not both.")
    archive = open_archive(workspace)
    chosen = _current(archive) if early_career else [_cohort(archive, cohort)]
    tables = _standings(workspace, archive, chosen, method, label, filters)
    ranked = []
    for number, table in enumerate(tables):
        forecast = table.forecast
        chances = np.zeros(len(table.passing)) if forecast.probabilities is None else forecast.probabilities
        keys = [forecast.percentiles, chances, *([table.field_percentiles()] if within_field else [])]
        best = [at for at in np.lexsort(-np.array(keys)) if table.passing[at]][:top]
        ranked += [([-key[at] for key in reversed(keys)], number, int(at)) for at in best]
    picked = [(tables[number], at, rank) for rank, (_, number, at) in enumerate(sorted(ranked)[:top], 1)]
    return _described(workspace, picked)


def star(
    workspace: Workspace,
    author: str,
    *,
    method: str = AUTO,
    label: str = LABELS[0],
    filters: Filters = ANYONE,
) -> Star:
    """One person, by id, ORCID or name. Their rank is that in their cohort."""
    require_choice("method", method, METHODS)
    archive, person = open_archive(workspace), find_author(workspace, author)
    for cohort in archive.newest.values():
        if person["id"] in cohort.ids:
            (table,) = _standings(workspace, archive, [cohort], method, label, filters)
            scores, at = table.forecast.scores, cohort.ids.index(person["id"])
            rank = 1 + int((scores > scores[at]).sum() + (scores[:at] == scores[at]).sum())
            if found := _described(workspace, [(table, at, rank)]):
                return found[0]
    raise NotFoundError(
        f"{person['name']} has no forecast. Their first paper is from {person['first_year']}. "
        f"{_reach(archive)} If they were loaded since the last build, run `collegium build`."
    )


def cohorts(workspace: Workspace) -> list[int]:
    """The years whose cohorts have five full years, and a forecast or a score."""
    try:
        return [year for year, cohort in open_archive(workspace).newest.items() if cohort.age == EARLY_YEARS]
    except NotReadyError:
        return []


def cohort_summaries(workspace: Workspace) -> list[CohortSummary]:
    """Every cohort that can be ranked, the young ones too, with the default method and what to beware of."""
    archive = open_archive(workspace)
    made = ((each, archive.forecast(workspace, each, AUTO, LABELS[0])) for each in archive.newest.values())
    return [
        CohortSummary(
            each.year, each.as_of, each.age, len(each.ids), forecast.method, warnings(archive, each, forecast)
        )
        for each, forecast in made
    ]


def _cohort(archive: Archive, year: int | None) -> Cohort:
    if year is None:
        return max(archive.newest.values(), key=lambda each: (each.age, each.year))
    if year not in archive.newest:
        raise NotFoundError(
            f"There is no forecast for the cohort of {year}. {_reach(archive)} A cohort needs members, and a "
            "citation in the graph by its fifth year."
        )
    return archive.newest[year]


def _current(archive: Archive) -> list[Cohort]:
    return [each for each in archive.newest.values() if each.as_of == archive.last_year]


def _reach(archive: Archive) -> str:
    return f"Cohorts run from {min(archive.newest)} to {max(archive.newest)}."


def _standings(
    workspace: Workspace,
    archive: Archive,
    chosen: Sequence[Cohort],
    method: str,
    label: str,
    filters: Filters,
) -> list[Standings]:
    # First, so that a mistyped name is refused before any training.
    selection = archive.fields.select(filters)
    made = ((each, archive.forecast(workspace, each, method, label)) for each in chosen)
    return [Standings(archive, each, forecast, label, selection) for each, forecast in made]


def _described(workspace: Workspace, picked: Sequence[tuple[Standings, int, int]]) -> list[Star]:
    people = [{"id": table.cohort.ids[at], "as_of": table.cohort.as_of} for table, at, _ in picked]
    rows = workspace.graph.read("stars/profiles", people=people, longest_byline=LONGEST_BYLINE)
    profiles = {
        row["id"]: row for row in rows if row["papers"]
    }  # a load since the build can have removed some
    if not workspace.caller.sees_career_breaks:
        profiles = {key: row | {"breaks": []} for key, row in profiles.items()}
    return [
        table.star(at, rank, profiles[key])
        for table, at, rank in picked
        if (key := table.cohort.ids[at]) in profiles
    ]
