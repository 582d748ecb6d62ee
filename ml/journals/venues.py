"""The venues on offer, and what is known of each."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from collegium.answers.journals.advice import Figure, VenueWarning
from collegium.ml.journals.inputs import PaperRow
from collegium.ml.years import last_year
from collegium.notices import Notice, recalled
from collegium.tables.listings import (
    OWN_SOURCE,
    Listing,
    current_values,
    latest_entries,
    newest_first,
    standing_listings,
)
from collegium.tables.venue_figures import FIGURES, figure_text
from collegium.tables.venue_lists import ListEntry
from collegium.tables.work_types import is_repository
from collegium.text import has_han

SILENT_YEARS = 5
MISSED_PAPERS = 15
LEAST_PAPERS = 10
GRAPH = "your graph"
_STANDINGS = {
    "quartile": {"Q1": 0.875, "Q2": 0.625, "Q3": 0.375, "Q4": 0.125},
    "ccf_rank": {"A": 0.95, "B": 0.7, "C": 0.45},
    "core_rank": {"A*": 0.95, "A": 0.8, "B": 0.55, "C": 0.3},
}
# A quartile of JCR or SCImago counts as `quartile`.
_LIST_STANDINGS = {
    "CAS": {"1": 0.95, "2": 0.8, "3": 0.55, "4": 0.25},
    "CCF Chinese": {"T1": 0.875, "T2": 0.625, "T3": 0.375},
}


@dataclass(frozen=True)
class OfferedVenue:
    id: str
    name: str
    aliases: list[str]
    values: dict[str, Any]  # the known ones of `current_values`
    listings: Sequence[Listing]
    citation_rate: float | None = None  # in the graph, where 1 is usual for papers of the same years
    standing: float | None = None

    @property
    def text(self) -> str:
        name = self.name.title() if self.name.isupper() else self.name
        return ". ".join(filter(None, (name, self.values.get("scope"))))

    @property
    def figures(self) -> list[Figure]:
        taken = standing_listings(self.listings)
        found = [
            Figure(name, figure_text(name, taken[name]), taken[name]["source"], taken[name].get("year"))
            for name in FIGURES
            if name in taken
        ]
        if self.citation_rate is not None:
            found.append(Figure("citation_rate", f"{self.citation_rate:.2f}", GRAPH, None))
        return found

    @property
    def lists(self) -> list[ListEntry]:
        return latest_entries(self.listings)

    @property
    def warnings(self) -> list[VenueWarning]:
        return [
            VenueWarning(kind, text, listing["source"], listing.get("year"))
            for listing in newest_first(self.listings)
            for kind, text in _warnings(listing)
        ]


def on_offer(rows: Sequence[Mapping[str, Any]], papers: Sequence[PaperRow]) -> list[OfferedVenue]:
    """Venues that have papers or a scope, but no ceased one and no repository. Rows have `listings`."""
    by_venue, by_year = defaultdict(list), defaultdict(list)
    for paper in papers:
        by_venue[paper["venue"]].append(paper)
        by_year[paper["year"]].append(paper["citations"] or 0)
    usual = {year: float(np.mean(citations)) for year, citations in by_year.items()}
    latest = last_year(paper["year"] for paper in papers)
    venues = []
    for row in rows:
        if row["type"] == "repository" or is_repository(row["name"]):
            continue
        own = by_venue[row["id"]]
        values = {name: value for name, value in current_values(row["listings"]).items() if value is not None}
        if (own or values.get("scope")) and not _has_ceased(row["listings"], own, latest):
            listings = [
                {name: value for name, value in listing.items() if name != "scope"}
                for listing in row["listings"]
            ]
            if "languages" not in values and len(own) >= LEAST_PAPERS and (written := _language(own)):
                listings.append({"source": GRAPH, "languages": [written]})
                values["languages"] = [written]
            values |= {"type": row["type"]} if row["type"] and "type" not in values else {}
            rate = _rate(own, usual)
            venues.append(OfferedVenue(row["id"], row["name"], row["aliases"], values, listings, rate))
    return _with_standing(venues)


def _has_ceased(listings: list[Listing], papers: list[PaperRow], latest: int) -> bool:
    """The user's table decides, then a catalogue, then whether its papers stopped while others went on."""
    years = [paper["year"] for paper in papers if paper["year"]]
    last_paper, living = max(years, default=0), [listing for listing in listings if not listing.get("ceased")]
    alive = max([last_paper, *map(_last_seen, living)])
    for listing in newest_first(listings):
        if listing["source"] == OWN_SOURCE and "ceased" in listing:
            return bool(listing["ceased"])
        # A title that ended can live on under another.
        goes_on = any(
            other["source"] == listing["source"] and _last_seen(other) >= _last_seen(listing)
            for other in living
        )
        if listing.get("ceased") and not goes_on and alive <= (_last_seen(listing) or alive):
            return True
    rate = sum(year > last_paper - SILENT_YEARS for year in years) / SILENT_YEARS
    return bool(latest - alive >= SILENT_YEARS and rate * (latest - alive) >= MISSED_PAPERS)


def _last_seen(listing: Listing) -> int:
    return int(listing.get("last_year") or listing.get("year") or 0)


def _language(papers: list[PaperRow]) -> str | None:
    """Only Chinese shows in the titles: databases give other languages' titles in English."""
    return "Chinese" if sum(has_han(paper["title"]) for paper in papers) > len(papers) / 2 else None


def _rate(papers: list[PaperRow], usual: Mapping[int | None, float]) -> float | None:
    expected = sum(usual[paper["year"]] for paper in papers)
    if len(papers) < LEAST_PAPERS or expected < LEAST_PAPERS:
        return None
    return round(sum(paper["citations"] or 0 for paper in papers) / expected, 3)


def _with_standing(venues: list[OfferedVenue]) -> list[OfferedVenue]:
    """Give each a standing from 0 to 1, by its ranks and impact, else by its citations in the graph."""
    impacts = _percentiles([venue.values.get("impact_factor") for venue in venues])
    rates = _percentiles([venue.citation_rate for venue in venues])

    def with_standing(venue: OfferedVenue, impact: float | None, rate: float | None) -> OfferedVenue:
        ranks = [scale.get(venue.values.get(name, "")) for name, scale in _STANDINGS.items()]
        ranks += [_LIST_STANDINGS.get(entry.name, {}).get(entry.grade or "") for entry in venue.lists]
        known = [value for value in (*ranks, impact) if value is not None]
        return replace(venue, standing=round(float(np.mean(known)), 3) if known else rate)

    return list(map(with_standing, venues, impacts, rates))


def _percentiles(values: list[float | None]) -> list[float | None]:
    known = np.sort([value for value in values if value is not None])

    def percentile(value: float) -> float:
        place = float(known.searchsorted(value) + known.searchsorted(value, "right")) / 2
        return round(place / len(known), 3)

    return [None if value is None else percentile(value) for value in values]


def _warnings(listing: Listing) -> Iterator[tuple[str, str]]:
    if listing.get("warning"):
        yield "listed", recalled(listing["warning"], "journals.cas_warning", "journals.dropped_by_scopus")
    if clones := listing.get("clone_urls"):
        yield "clone", Notice("journals.clone", urls=clones)
