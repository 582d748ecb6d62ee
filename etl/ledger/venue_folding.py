"""Derive the venues afresh from the ledger: after an undo, a merge, a split, or a rival for a name."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from collegium.etl.ledger.entries import stored_rows
from collegium.etl.resolve.decisions import DecisionLabels
from collegium.etl.resolve.papers.best_values import best_paper
from collegium.etl.resolve.papers.versions import Version
from collegium.etl.resolve.venues.directory import VenueDirectory
from collegium.etl.resolve.venues.known import KnownVenue
from collegium.etl.resolve.venues.mentions import Printed, listed_mention, paper_mentions
from collegium.etl.resolve.venues.series import series
from collegium.etl.write import venues as writing
from collegium.graph.client import Graph, GraphRow
from collegium.graph.header import mark_changed
from collegium.tables.listings import with_load
from collegium.tables.records import Paper
from collegium.text import slug, words

_NAMING = ("venue", "issn", "year", "venue_abbreviations", "type")


def settle_venues(graph: Graph) -> None:
    """Give a name's papers the venue that they would have had if its rival had been loaded first."""
    if graph.read("ledger/venues/contested"):
        refold_venues(graph)


def refold_venues(graph: Graph, *, without: str | None = None) -> None:
    """The load `without` counts as not made. Its papers must be gone already."""
    numbers = {row["id"]: row["number"] for row in graph.read("ledger/loads")}
    papers, published = _papers(graph, numbers)
    tables = {rows.load: rows.records for rows in stored_rows(graph, ["venues"]) if rows.load != without}
    named = paper_mentions(papers)
    listed = {load: [*map(listed_mention, tables[load])] for load in numbers if load in tables}
    directory = VenueDirectory([], DecisionLabels(graph, "venue").latest)
    directory.match([*named.values(), *(row for rows in listed.values() for row in rows)])
    stored = list(writing.stored_venues(graph))
    successors = dict(_successors(stored, directory.venues))
    _keep_ids(successors)
    directory.give_ids()

    listings: writing.Listings = defaultdict(dict)
    for load, rows in listed.items():
        for key, values in writing.listings_of(tables[load], rows).items():
            loads = [*listings[key].get("loads", ()), load]
            listings[key] = with_load(listings[key], values) | {"key": key[1], "loads": loads}
    moves = [
        {"paper": paper, "old": old, "new": new}
        for paper, printed, old in published
        if (new := named[printed].venue.id) != old
    ]
    # An id that is no longer in use finds the venue that has most of its papers, or else its name.
    now = {old.id: new.id for old, new in successors.items()}
    now |= dict(
        pair for pair, _ in reversed(Counter((move["old"], move["new"]) for move in moves).most_common())
    )
    in_use = {venue.id for venue in directory.venues}
    retired = [[old, new] for old, new in now.items() if old and old not in in_use]
    graph.transaction(lambda inside: _write(inside, stored, directory.venues, listings, moves, retired))


def _successors(
    stored: list[KnownVenue], derived: list[KnownVenue]
) -> Iterator[tuple[KnownVenue, KnownVenue]]:
    """Pair each stored venue with the derived one that has its name."""
    by_alias = defaultdict(list)
    for venue in derived:
        for alias in venue.aliases:
            by_alias[alias].append(venue)
    for old in stored:
        named = by_alias[slug(old.name)] or by_alias[slug(series(old.name).name)]
        if old.namings:
            fitting = [new for new in named if new.namings.keys() & old.namings]
        else:  # format 5 had none, and left other remains of an edition in a name
            named = named or [new for new in derived if _is_row_of(old, new)]
            fitting = [
                new for new in named if old.issns <= new.issns and old.type in (new.type, None)
            ] or named
        if fitting:
            yield old, max(fitting, key=lambda new: (new.own, len(new.namings.keys() & old.namings)))


def _is_row_of(old: KnownVenue, new: KnownVenue) -> bool:
    return bool(old.rows.keys() & new.rows.keys()) and set(words(old.name)) <= {
        word for alias in new.aliases for word in alias.split("-")
    }


def _keep_ids(successors: Mapping[KnownVenue, KnownVenue]) -> None:
    """A venue keeps a stored id, preferably one with papers, unless that is of a name which it has lost."""
    for old in sorted(successors, key=lambda old: not old.own):
        new, key = successors[old], old.id or ""
        marked = key.startswith(f"{slug(new.name)}-") and key not in old.aliases  # as among namesakes
        if not new.id and (key in new.aliases or marked):
            new.id = key


def _papers(
    graph: Graph, numbers: Mapping[str, int]
) -> tuple[list[Paper], list[tuple[str, Printed, str | None]]]:
    """Return what the records call their venues, and each paper's id, naming and stored venue."""
    papers: dict[str, Paper] = {}
    published = []
    for row in graph.stream("ledger/venues/venue_records"):
        records = [json.loads(text) for text, _ in row["records"]]
        if len(records) > 1:
            versions = [
                Version(Paper.stored(json.loads(text)), text, loads) for text, loads in row["records"]
            ]
            records.append(dict(best_paper(versions, numbers)))
        for data in records:
            values = {name: data[name] for name in _NAMING if data.get(name)}
            if (key := str(values)) not in papers:
                papers[key] = Paper.model_construct(**values)
        if records and (best := papers[key]).venue:
            published.append((row["id"], Printed.of(best), row["venue"]))
    return list(papers.values()), published


def _write(
    graph: Graph,
    stored: list[KnownVenue],
    venues: list[KnownVenue],
    listings: writing.Listings,
    moves: list[GraphRow],
    retired: list[list[str | None]],
) -> None:
    """Write what differs from the stored venues."""
    held = {venue.id: writing.venue_row(venue)["properties"] for venue in stored}
    wanted: list[GraphRow] = [writing.venue_row(venue) | {"absorbed": []} for venue in venues]
    rows = [row for row in wanted if row["properties"] != held.get(row["id"])]
    graph.write_batches("write/venues/venues", rows)
    graph.write_batches("ledger/venues/move_papers", moves)
    stored_listings = graph.read("ledger/venues/listings")
    before = {(row["venue"], row["listing"]["key"]): row["listing"] for row in stored_listings}
    changed: list[GraphRow] = [
        {"venue": key[0], "key": key[1], "properties": listings.get(key)}
        for key in before | listings
        if before.get(key) != listings.get(key)
    ]
    graph.write_batches("ledger/venues/replace_listings", changed)
    shown = {
        row["id"]
        for row in rows
        if any(row["properties"][name] != held.get(row["id"], {}).get(name) for name in ("name", "type"))
    } | {row["venue"] for row in changed}
    touched = shown | {row["id"] for row in rows} | {new for _, new in retired}
    touched |= {move[side] for move in moves for side in ("old", "new") if move[side]}
    graph.write_batches("ledger/venues/retire", retired)
    graph.write_batches(
        "ledger/venues/restamp_venues",
        [*touched],
        revived=[venue.id for venue in venues if venue.id not in held],
    )
    writing.refresh_figures(graph, [*shown])
    graph.write("ledger/venues/settled")
    if shown or moves:
        mark_changed(graph, ["venues", "papers"] if moves else ["venues"])
