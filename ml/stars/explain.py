"""Rank people by their forecasts, and give each one's record, peers, drivers and flags."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from collegium.answers.evidence import Evidence
from collegium.answers.stars import CareerYear, CohortSummary, Driver, Flag, Star
from collegium.ml.arrays import Floats, Mask
from collegium.ml.stars import flags
from collegium.ml.stars.archive import Archive
from collegium.ml.stars.careers.newcomers import Newcomers
from collegium.ml.stars.features import THEMES
from collegium.ml.stars.field_index import FieldSelection
from collegium.ml.stars.forecasting.forecast import Forecast, measure_of
from collegium.ml.stars.inputs import EARLY_YEARS, STAR_SHARE, Career, Cohort, percentiles
from collegium.ml.stars.methods import FALLBACK
from collegium.notices import Notice

KEY_PAPERS = 3
COLLABORATORS = 5
TOP_TENTH = 100 * (1 - STAR_SHARE)


class Standings:
    """One cohort under one forecast: who passes the filters, and how they compare."""

    def __init__(
        self,
        archive: Archive,
        cohort: Cohort,
        forecast: Forecast,
        label: str,
        selection: FieldSelection,
        newcomers: Newcomers,
        *,
        with_established: bool,
    ) -> None:
        self.cohort, self.forecast, self._archive, self._label = cohort, forecast, archive, label
        rows, self._newcomers = archive.rows(cohort), newcomers
        self.established = newcomers.established(cohort)
        self.compared = ~self.established | with_established
        self.passing = selection.passing[rows] & self.compared
        self.left_out = int((selection.passing[rows] & ~self.compared).sum())
        self._groups = np.where(self.compared, selection.groups[rows], -1)
        self._group_names = selection.group_names
        self._usual = np.percentile(cohort.citations, [50, TOP_TENTH], axis=0)

    def field_percentiles(self) -> Floats:
        found = np.zeros(len(self._groups))
        for group in np.unique(self._groups[self._groups >= 0]):
            found[self._groups == group] = percentiles(self.forecast.scores[self._groups == group])
        return found

    def star(self, at: int, rank: int, profile: Mapping[str, Any], titles: Mapping[str, str]) -> Star:
        """`profile` has the person's id, name, papers, breaks and namesakes. `titles` has citing papers'."""
        cohort, forecast, newcomers, key = self.cohort, self.forecast, self._newcomers, profile["id"]
        papers = sorted(profile["papers"], key=lambda paper: (-paper["citations"], paper["id"]))
        career = Career(min(paper["year"] for paper in papers), self._archive.breaks.get(profile["id"], ()))
        coauthors = flags.collaborators(papers, self._archive.first_years)
        chance, group = forecast.probability(at), int(self._groups[at])
        low, high = (None, None) if forecast.ranges is None else map(int, forecast.ranges[at])
        peers = self._groups == group if group >= 0 else None
        ahead = forecast.scores > forecast.scores[at]
        latest_first = sorted(papers, key=lambda paper: -paper["year"])
        institutions = dict.fromkeys(name for paper in latest_first for name in paper["institutions"])
        return Star(
            id=key,
            name=profile["name"],
            rank=rank,
            probability=chance,
            weak=bool(forecast.percentiles[at] < TOP_TENTH) if chance is None else chance <= STAR_SHARE,
            cohort=cohort.year,
            as_of=cohort.as_of,
            **cohort.record(at),
            factors=forecast.factors(cohort, at),
            evidence=[
                Evidence(paper["id"], paper["title"], paper["year"], float(paper["citations"]))
                for paper in papers[:KEY_PAPERS]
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
            institutions=list(institutions),
            field=None if peers is None else self._group_names[group],
            field_rank=None if peers is None else 1 + int(ahead[peers].sum()),
            field_size=None if peers is None else int(peers.sum()),
            trajectory=self._trajectory(at, career, peers),
            drivers=self._drivers(at),
            collaborators=coauthors[:COLLABORATORS],
            flags=[
                *newcomers.flags(profile, career.first_year),
                *flags.flags(papers, coauthors),
                *self._pending(profile),
            ],
            warnings=_warnings(self._archive, cohort, forecast),
            self_citations=sum(paper["self_citations"] for paper in papers),
            career_start=newcomers.start(key, career.first_year),
            start_entered=newcomers.was_entered(key),
            established=bool(self.established[at]),
            earlier_works=newcomers.earlier_works(key, titles),
        )

    def _trajectory(self, at: int, career: Career, peers: Mask | None) -> list[CareerYear]:
        cohort = self.cohort
        field = [None] * cohort.age if peers is None else np.median(cohort.citations[peers], axis=0).tolist()
        own = cohort.papers[at].tolist(), cohort.citations[at].tolist()
        years = zip(career.ends(cohort.as_of), *own, *self._usual.round(1).tolist(), field, strict=False)
        return [CareerYear(number, *values) for number, values in enumerate(years, 1)]

    def _drivers(self, at: int) -> list[Driver]:
        if self.forecast.effects is None:
            return []
        found = (
            Driver(name, float(effect), measure_of(name), *self.cohort.measure(name, at))
            for name, effect in zip(THEMES, self.forecast.effects[at], strict=False)
        )
        return sorted(found, key=lambda driver: -abs(driver.effect))

    def _pending(self, profile: Mapping[str, Any]) -> Iterator[Flag]:
        if profile["breaks"] != self._archive.breaks.get(profile["id"], []):
            yield Flag("break_pending", Notice("stars.break_pending"))


def best_people(
    tables: Sequence[Standings], top: int, within_field: bool
) -> list[tuple[Standings, int, int]]:
    """The best of all these cohorts together, each as their table, their place in it and their rank."""
    ranked = []
    for number, table in enumerate(tables):
        forecast = table.forecast
        chances = np.zeros(len(table.passing)) if forecast.probabilities is None else forecast.probabilities
        keys = [forecast.percentiles, chances, *([table.field_percentiles()] if within_field else [])]
        best = [at for at in np.lexsort(-np.array(keys)) if table.passing[at]][:top]
        ranked += [([-key[at] for key in reversed(keys)], number, int(at)) for at in best]
    return [(tables[number], at, rank) for rank, (_, number, at) in enumerate(sorted(ranked)[:top], 1)]


def summary(archive: Archive, cohort: Cohort, forecast: Forecast, newcomers: Newcomers) -> CohortSummary:
    beware = _warnings(archive, cohort, forecast)
    people, established = len(cohort.ids), int(newcomers.established(cohort).sum())
    return CohortSummary(cohort.year, cohort.as_of, cohort.age, people, established, forecast.method, beware)


def _warnings(archive: Archive, cohort: Cohort, forecast: Forecast) -> list[str]:
    found = [*archive.warnings(cohort.year)]
    if forecast.probabilities is None:
        code = "stars.record_score" if forecast.method == FALLBACK else "stars.own_score"
        found.append(Notice(code, method=forecast.method))
    if cohort.age < EARLY_YEARS:
        found.append(Notice("stars.young_cohort"))
    return found
