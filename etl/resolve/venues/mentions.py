"""Turn what a paper or a table's row says of its venue into a `KnownVenue`."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from more_itertools import unique_everseen

from collegium.etl.resolve.venues.acronyms import acronym_keys, known_series
from collegium.etl.resolve.venues.known import CATALOGUE, OWN_TABLE, PAPERS, KnownVenue
from collegium.etl.resolve.venues.names import apparent_type, without_subtitle
from collegium.etl.resolve.venues.series import Series, series
from collegium.tables.cells import issns_in
from collegium.tables.listings import OWN_SOURCE
from collegium.tables.records import Paper, Venue
from collegium.text import slug

_BETWEEN = " · "  # parts a naming's name, ISSNs and catalogue


class Printed(NamedTuple):
    """Where a paper says that it appeared."""

    title: str | None
    issn: str | None
    at_conference: bool

    @classmethod
    def of(cls, paper: Paper) -> "Printed":
        return cls(paper.venue, paper.issn, paper.type == "conference")


def naming_papers(papers: Iterable[Paper]) -> list[Paper]:
    """One paper for each name and ISSN of a venue: the newest first, and mixed case before capitals."""
    ordered = sorted(
        (paper for paper in papers if paper.venue),
        key=lambda paper: ((paper.venue or "").isupper(), -(paper.year or 0), paper.venue or ""),
    )
    return list(unique_everseen(ordered, Printed.of))


def paper_mentions(papers: Iterable[Paper]) -> dict[Printed, KnownVenue]:
    return {Printed.of(paper): _paper_mention(paper) for paper in naming_papers(papers)}


def listed_mention(venue: Venue) -> KnownVenue:
    found = series(venue.name)
    by, name = (CATALOGUE, found.name) if venue.source else (OWN_TABLE, venue.name)
    year = None if venue.ceased else venue.last_year or venue.year
    mention = bare_mention(name, by, year, venue.issn, venue.abbreviations)
    mention.aliases |= {
        slug(text) for other in (venue.name, *venue.other_names) for text in (other, series(other).name)
    }
    mention.type = venue.type or mention.type
    if venue.source:
        edition, _, called = listing_key(venue).rpartition("|")
        mention.rows = {edition: called}
    mention.ranked = bool(venue.ccf_rank or venue.core_rank)
    if mention.type == "conference":
        # Among a catalogue's short forms are former and other names.
        short = [text for text in venue.abbreviations if text.count(" ") < 3 and not apparent_type(text)]
        _give_acronyms(mention, acronyms := [text for text in short if text != venue.name] or [found.acronym])
        return _with_naming(mention, Series(found.name, acronyms[0]), venue.source or OWN_SOURCE)
    return _with_naming(mention, Series(name), venue.source or OWN_SOURCE)


def bare_mention(name: str, by: int, year: int | None, issn: str | None, short: Sequence[str]) -> KnownVenue:
    mention = KnownVenue.named(name, by, year)
    mention.issns, mention.type = set(issns_in(issn or "")), apparent_type(name)
    mention.abbreviations = set(map(slug, [*short, without_subtitle(name)])) - mention.aliases
    return mention


def listing_key(venue: Venue) -> str:
    name = slug(series(venue.name).name) if venue.source else ""
    return f"{venue.source or OWN_SOURCE}|{venue.year or ''}|{name}"


def namings_meant(text: str, namings: Sequence[str]) -> list[str]:
    """The namings that a user means by one of them, or by a name, a title, an ISSN or a catalogue."""
    wanted = {
        slug(text),
        slug(_with_acronym(series(text))),
        *map(slug, issns_in(text) if len(text) < 10 else ()),
    }
    return (
        [naming for naming in namings if naming == text]
        or [naming for naming in namings if wanted & {*map(slug, [naming, *naming.split(_BETWEEN)])}]
        or [naming for naming in namings if slug(series(naming.split(_BETWEEN)[0]).name) in wanted]
    )


def is_bare(naming: str) -> bool:
    """Whether papers gave it, with no ISSN or acronym to say which venue they mean."""
    return _BETWEEN not in naming and not naming.endswith(")")


def _paper_mention(paper: Paper) -> KnownVenue:
    found = series(paper.venue or "")
    # An edition's ISSN is often that of a book series, which many conferences share.
    issn = None if found.edition else paper.issn
    mention = bare_mention(
        found.name, PAPERS, paper.year, issn, () if found.edition else paper.venue_abbreviations
    )
    coined = not issn and re.fullmatch(r"(?:IEEE |ACM )?\S*[A-Z]\S*[A-Z]\S*", found.name)
    if coined or (found.edition and not mention.type):
        mention.name_rank[0] = 0
    mention.type = mention.type or ("journal" if mention.issns else None)
    mention.proceedings = (paper.type == "conference" or found.edition) and not mention.type
    if found.acronym == found.name:
        found = Series(found.name)  # an acronym alone is a short form
    _give_acronyms(mention, [found.acronym])
    return _with_naming(mention, found)


def _give_acronyms(mention: KnownVenue, acronyms: list[str]) -> None:
    mention.acronyms = acronym_keys(acronyms)
    known, usual = known_series(mention.name, mention.acronyms)
    mention.acronyms |= known
    mention.aliases |= usual


def _with_naming(mention: KnownVenue, found: Series, *source: str) -> KnownVenue:
    naming = _BETWEEN.join([_with_acronym(found), *sorted(mention.issns), *source])
    mention.namings = {slug(naming): naming}
    return mention


def _with_acronym(found: Series) -> str:
    return f"{found.name} ({found.acronym})" if found.acronym not in ("", found.name) else found.name
