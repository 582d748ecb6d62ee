"""Which venues meet an author's requirements. One whose figure is unknown neither meets nor fails."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from collegium.answers.journals.advice import Dropped
from collegium.answers.journals.filters import CORE_RANKS, VenueFilters
from collegium.errors import NotFoundError
from collegium.languages import language_name
from collegium.ml.arrays import Integers
from collegium.ml.journals.venues import Venue
from collegium.text import slug

Test = Callable[[Venue], bool | None]
NAMED = 5


class Sieve:
    def __init__(self, venues: Sequence[Venue], filters: VenueFilters) -> None:
        self._venues = venues
        # 1 where it is met, 0 where it is failed, and NaN where the figure is unknown.
        self._verdicts = {
            name: np.array(list(map(test, venues)), float) for name, test in _tests(venues, filters)
        }
        table = np.array([np.ones(len(venues)), *self._verdicts.values()])
        self._possible = (table != 0).all(axis=0)
        self.kept = self._possible if filters.keep_unknown else (table == 1).all(axis=0)

    def report(self, fitting: Integers) -> list[Dropped]:
        """`fitting` are the venues that suit the manuscript, best first."""

        def dropped(name: str, verdicts: np.ndarray) -> Dropped:
            unknown = np.isnan(verdicts) & self._possible & ~self.kept
            names = [self._venues[at].name for at in fitting[unknown[fitting]][:NAMED]]
            return Dropped(name, int((verdicts == 0).sum()), int(unknown.sum()), names)

        return [dropped(name, verdicts) for name, verdicts in self._verdicts.items()]


def _tests(venues: Sequence[Venue], asked: VenueFilters) -> Iterator[tuple[str, Test]]:
    if asked.min_impact is not None or asked.max_impact is not None:
        low, high = asked.min_impact or 0, np.inf if asked.max_impact is None else asked.max_impact
        yield "impact", _on("impact_factor", lambda value: low <= value <= high)
    if asked.quartile:
        yield "quartile", _on("quartile", lambda value: value <= asked.quartile)
    if asked.ccf or asked.core:
        yield "rank", lambda venue: _ranked(venue, asked)
    if asked.open_access:
        yield "open access", _on("open_access", bool)
    if asked.max_fee is not None:
        yield "fee", lambda venue: _affordable(venue, asked)
    if asked.max_review_weeks is not None:
        yield "review time", _on("review_weeks", lambda value: value <= asked.max_review_weeks)
    if asked.language:
        language = language_name(asked.language)
        yield "language", _on("languages", lambda value: language in value)
    if asked.type:
        yield "type", _on("type", lambda value: value == asked.type)
    if asked.exclude:
        excluded = _named(venues, asked.exclude)
        yield "exclusions", lambda venue: venue.id not in excluded


def _on(name: str, meets: Callable[[Any], bool]) -> Test:
    return lambda venue: meets(venue.values[name]) if name in venue.values else None


def _ranked(venue: Venue, asked: VenueFilters) -> bool | None:
    """Either rank will do."""
    verdicts = [
        rank in CORE_RANKS[: CORE_RANKS.index(lowest) + 1]
        for name, lowest in (("ccf_rank", asked.ccf), ("core_rank", asked.core))
        if lowest and (rank := venue.values.get(name))
    ]
    return any(verdicts) if verdicts else None


def _affordable(venue: Venue, asked: VenueFilters) -> bool | None:
    """No exchange rate is assumed, so a fee in another currency is unknown, unless none at all will do."""
    fee, currency = venue.values.get("apc"), venue.values.get("currency", asked.currency)
    if fee is None or (fee and asked.max_fee and currency != asked.currency):
        return None
    return bool(fee <= asked.max_fee)


def _named(venues: Sequence[Venue], names: list[str]) -> set[str]:
    wanted, found = {slug(name): name for name in names}, {}
    for venue in venues:
        found[venue.id] = wanted.keys() & {venue.id, *venue.aliases}
    if missing := wanted.keys() - set().union(*found.values()):
        raise NotFoundError(
            f"No venue on offer is called {wanted[min(missing)]!r}, so it cannot be excluded."
        )
    return {key for key, keys in found.items() if keys}
