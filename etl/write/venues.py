"""Write the venues that papers name, and the rows of venue tables and catalogues."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from collegium.etl.resolve.decisions import DecisionLabels
from collegium.etl.resolve.properties import properties
from collegium.etl.resolve.venues.casing import ordinary_case
from collegium.etl.resolve.venues.directory import VenueDirectory
from collegium.etl.resolve.venues.known import PAPERS, KnownVenue
from collegium.etl.resolve.venues.mentions import (
    Printed,
    bare_mention,
    listed_mention,
    listing_key,
    paper_mentions,
)
from collegium.graph.client import Graph, GraphRow
from collegium.languages import language_name
from collegium.notices import Notice
from collegium.reports.loads import CatalogueJoin
from collegium.tables.listings import OWN_SOURCE, current_values, with_load, with_row
from collegium.tables.records import Paper, Venue
from collegium.text import slug

Listings = dict[tuple[str | None, str], GraphRow]  # the properties of each, by its venue's id and its key


def write_paper_venues(graph: Graph, papers: Sequence[Paper]) -> list[str | None]:
    """Write the venues that the papers name, and return the id of each paper's venue."""
    if mentions := paper_mentions(papers):
        _resolve_and_write(graph, list(mentions.values()))
    return [mentions[Printed.of(paper)].venue.id if paper.venue else None for paper in papers]


def write_venues(graph: Graph, venues: Sequence[Venue], load: str) -> list[CatalogueJoin]:
    mentions = [listed_mention(venue) for venue in venues]
    directory = _resolve_and_write(graph, mentions)
    listings = _with_stored(graph, listings_of(venues, mentions))
    rows = [{"venue": venue, "key": key, "properties": values} for (venue, key), values in listings.items()]
    graph.write_batches("write/venues/listings", rows, doing=Notice("venues.writing_listings"), load=load)
    refresh_figures(graph, list({venue: None for venue, _ in listings if venue}))

    by_source: dict[str, list[KnownVenue]] = defaultdict(list)
    for venue, mention in zip(venues, mentions, strict=True):
        if venue.source:
            by_source[venue.source].append(mention)
    # A warning list is meant to lack most venues, so those are not reported as unlisted.
    describing = {venue.source for venue in venues if not (venue.warning or venue.clone_urls)}
    own = [known for known in directory.venues if known.own]
    return [
        _join(source, found, directory, own * (source in describing)) for source, found in by_source.items()
    ]


def listings_of(venues: Sequence[Venue], mentions: Sequence[KnownVenue]) -> Listings:
    listings: Listings = defaultdict(dict)
    for venue, mention in zip(venues, mentions, strict=True):
        key = mention.venue.id, listing_key(venue)
        listings[key] = with_row(listings[key], _listed_values(venue))
    return listings


def _join(
    source: str, mentions: list[KnownVenue], directory: VenueDirectory, own: list[KnownVenue]
) -> CatalogueJoin:
    def elsewhere(venue: KnownVenue) -> bool:
        return venue.own or any(not key.startswith(f"{source}|") for key in venue.rows)

    listed = {mention.venue for mention in mentions}
    names = {venue.name for venue in listed}
    return CatalogueJoin(
        source,
        joined=sum(map(elsewhere, listed)),
        added=sorted(_shown(venue) for venue in listed if not elsewhere(venue)),
        unlisted=sorted(_shown(venue) for venue in own if venue not in listed),
        ambiguous={name: full for name, full in directory.ambiguous.items() if names & {name, *full}},
    )


def _listed_values(venue: Venue) -> GraphRow:
    given = properties(venue, "other_names", "abbreviations") | {"source": venue.source or OWN_SOURCE}
    if venue.languages:
        given["languages"] = list(map(language_name, venue.languages))
    return given


def _with_stored(graph: Graph, listings: Listings) -> Listings:
    """Join the listings that put a venue on a list to those that earlier loads gave for the same edition."""
    ids = list({venue: None for (venue, _), values in listings.items() if "lists" in values})
    stored = {
        (row["id"], listing.get("key")): listing
        for row in graph.read("write/venues/venue_listings", ids=ids)
        for listing in row["listings"]
    }
    return {key: with_load(stored.get(key, {}), values) for key, values in listings.items()}


def _resolve_and_write(graph: Graph, mentions: list[KnownVenue]) -> VenueDirectory:
    directory = VenueDirectory(stored_venues(graph), DecisionLabels(graph, "venue").latest)
    before = {venue.id: venue_row(venue) for venue in directory.venues}
    known = {key for venue in directory.venues for key in venue.namings}
    unseen = [mention for mention in mentions if known.isdisjoint(mention.namings)]
    directory.add(mentions)
    changed = [row for venue in directory.venues if (row := venue_row(venue)) != before.get(venue.id)]
    graph.write_batches("write/venues/venues", changed, doing=Notice("venues.writing"))
    refresh_figures(graph, [row["id"] for row in changed if row["absorbed"]])
    graph.write_batches("write/venues/contest", [venue.id for venue in directory.contested(unseen, known)])
    return directory


def refresh_figures(graph: Graph, ids: list[str]) -> None:
    """Put the figures that stand today on the venues themselves."""
    rows = [
        {"id": row["id"], "values": current_values(row["listings"])}
        for row in graph.read("write/venues/venue_listings", ids=ids)
    ]
    graph.write_batches("write/venues/venue_figures", rows)


def stored_venues(graph: Graph) -> Iterator[KnownVenue]:
    for row in graph.stream("write/venues/known_venues"):
        venue = bare_mention(row["name"], PAPERS, None, row["issn"], [])
        venue.id, venue.type, venue.name_rank = row["id"], row["type"], row["name_rank"] or venue.name_rank
        venue.aliases |= set(row["aliases"])
        venue.abbreviations |= set(row["abbreviations"])
        venue.acronyms, venue.proceedings, venue.ranked = (
            set(row["acronyms"]),
            row["proceedings"],
            row["ranked"],
        )
        venue.namings = {slug(naming): naming for naming in row["namings"]}
        parts = (key.rpartition("|") for key in row["listings"])
        venue.rows = {edition: called for edition, _, called in parts if called}
        venue.own = row["has_papers"] or any(key.startswith(OWN_SOURCE) for key in row["listings"])
        yield venue


def _shown(venue: KnownVenue) -> str:
    return ordinary_case(venue.name, venue.acronyms, periodical=bool(venue.issns))


def venue_row(venue: KnownVenue) -> GraphRow:
    shown = _shown(venue)
    return {
        "id": venue.id,
        "absorbed": list(venue.absorbed),
        "properties": {
            "name": shown,
            "written_name": venue.name if venue.name != shown else None,
            "name_rank": venue.name_rank,
            "issn": "; ".join(sorted(venue.issns)) or None,
            "aliases": sorted(venue.aliases),
            "abbreviations": sorted(venue.abbreviations) or None,
            "acronyms": sorted(venue.acronyms) or None,
            "namings": sorted(venue.namings.values()),
            "proceedings": venue.proceedings or None,
            "type": venue.type,
        },
    }
