"""One cohort under one forecast: who passes the filters, how they compare, and each person's full answer."""

from collections.abc import Iterator

import numpy as np

from collegium.answers.evidence import Evidence
from collegium.answers.stars import CareerYear, Driver, Flag, Star
from collegium.etl.resolve.authors.names import parse_name
from collegium.graph.client import Row
from collegium.ml.arrays import Floats
from collegium.ml.stars import flags
from collegium.ml.stars.careers import EARLY_YEARS, Career
from collegium.ml.stars.cohort import STAR_SHARE, Cohort, Mask, percentiles
from collegium.ml.stars.features import THEMES
from collegium.ml.stars.forecast import Forecast
from collegium.ml.stars.methods import FALLBACK
from collegium.service.stars.fields import Selection
from collegium.service.stars.store import Archive

KEY_PAPERS = 3
COLLABORATORS = 5
TOP_TENTH = 100 * (1 - STAR_SHARE)


class Standings:
    def __init__(
        self, archive: Archive, cohort: Cohort, forecast: Forecast, label: str, selection: Selection
    ) -> None:
        self.cohort, self.forecast, self._archive, self._label = cohort, forecast, archive, label
        rows = archive.rows(cohort)
        self.passing, self._groups = selection.passing[rows], selection.groups[rows]
        self._group_names = selection.group_names
        self._usual = np.percentile(cohort.citations, [50, TOP_TENTH], axis=0)

    def field_percentiles(self) -> Floats:
        found = np.zeros(len(self._groups))
        for group in np.unique(self._groups[self._groups >= 0]):
            found[self._groups == group] = percentiles(self.forecast.scores[self._groups == group])
        return found

    def star(self, at: int, rank: int, profile: Row) -> Star:
        """`profile` is the person's row of `stars/profiles`."""
        cohort, forecast = self.cohort, self.forecast
        papers = sorted(profile["papers"], key=lambda paper: (-paper["citations"], paper["id"]))
        career = Career(min(paper["year"] for paper in papers), self._archive.breaks.get(profile["id"], ()))
        coauthors, chance, group = (
            flags.collaborators(papers, self._archive.first_years),
            forecast.probability(at),
            int(self._groups[at]),
        )
        low, high = (None, None) if forecast.ranges is None else map(int, forecast.ranges[at])
        peers = self._groups == group if group >= 0 else None
        latest_first = sorted(papers, key=lambda paper: -paper["year"])
        return Star(
            id=profile["id"],
            name=profile["name"],
            rank=rank,
            probability=chance,
            weak=bool(forecast.percentiles[at] < TOP_TENTH) if chance is None else chance <= STAR_SHARE,
            cohort=cohort.year,
            as_of=cohort.as_of,
            **cohort.record(at),
            factors=forecast.factors(cohort, at),
            evidence=[
                Evidence(p["id"], p["title"], p["year"], float(p["citations"])) for p in papers[:KEY_PAPERS]
            ],
            method=forecast.method,
            label=self._label,
            score=float(forecast.scores[at]),
            percentile=round(float(forecast.percentiles[at]), 2),
            likely_low=low,
            likely_high=high,
            first_year=career.first_year,
            career_years=cohort.age,
            career_breaks=career.away(cohort.as_of),
            institutions=list(
                dict.fromkeys(name for paper in latest_first for name in paper["institutions"])
            ),
            field=None if peers is None else self._group_names[group],
            field_rank=None
            if peers is None
            else 1 + int((forecast.scores[peers] > forecast.scores[at]).sum()),
            field_size=None if peers is None else int(peers.sum()),
            trajectory=self._trajectory(at, career, peers),
            drivers=self._drivers(at),
            collaborators=coauthors[:COLLABORATORS],
            flags=[*flags.flags(papers, coauthors), *self._doubts(profile, career.first_year)],
            warnings=warnings(self._archive, cohort, forecast),
        )

    def _trajectory(self, at: int, career: Career, peers: Mask | None) -> list[CareerYear]:
        cohort = self.cohort
        field = [None] * cohort.age if peers is None else np.median(cohort.citations[peers], axis=0).tolist()
        columns = (
            cohort.papers[at].tolist(),
            cohort.citations[at].tolist(),
            *self._usual.round(1).tolist(),
            field,
        )
        years = zip(career.ends(cohort.as_of), *columns, strict=False)
        return [CareerYear(number, *values) for number, values in enumerate(years, 1)]

    def _drivers(self, at: int) -> list[Driver]:
        if self.forecast.effects is None:
            return []
        found = (
            Driver(name, float(effect), theme.measure, *self.cohort.measure(name, at))
            for (name, theme), effect in zip(THEMES.items(), self.forecast.effects[at], strict=True)
        )
        return sorted(found, key=lambda driver: -abs(driver.effect))

    def _doubts(self, profile: Row, debut: int) -> Iterator[Flag]:
        began = self._archive.first_years
        older = sorted(
            (began[key], name) for key, name in profile["namesakes"] if began.get(key, debut) < debut
        )
        if profile["id"] in self._archive.arrived:
            yield Flag(
                "maybe_not_new", "may not be new: first appears in the year that the venue enters the data"
            )
        elif namesake := next((each for each in older if _fit(each[1], profile["name"])), None):
            yield Flag("maybe_not_new", f"may not be new: {namesake[1]} has papers from {namesake[0]}")
        if profile["breaks"] != self._archive.breaks.get(profile["id"], []):
            yield Flag("break_pending", "a change of career breaks takes effect at the next build")


def _fit(one: str, other: str) -> bool:
    return parse_name(one).fits(parse_name(other))


def warnings(archive: Archive, cohort: Cohort, forecast: Forecast) -> list[str]:
    found = []
    if forecast.probabilities is None:
        score = "citations plus papers" if forecast.method == FALLBACK else "the method's own figure"
        found.append(
            f"The `{forecast.method}` score is {score}, and not a probability. A probability needs a trained "
            "method, and earlier cohorts whose tenth year had ended."
        )
    if cohort.age < EARLY_YEARS:
        found.append(
            "Those with fewer than five years behind them are ranked on less, so their ranges are wider."
        )
    return archive.warnings(cohort.year) + found
