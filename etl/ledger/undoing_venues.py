"""Derive the venues afresh from the ledger, so that they forget the names and ISSNs of an undone load."""

import json
from collections import defaultdict
from collections.abc import Mapping

from collegium.etl.ledger.entries import stored_rows
from collegium.etl.resolve.papers.best_values import best_paper
from collegium.etl.resolve.papers.versions import Version
from collegium.etl.resolve.venues.directory import KnownVenue, VenueDirectory
from collegium.etl.write import venues as writing
from collegium.graph.client import Graph, GraphRow
from collegium.tables.listings import with_load
from collegium.tables.records import Paper, Venue

_NAMING = ("venue", "issn", "year", "venue_abbreviations")


def refold_venues(graph: Graph, *, without: str) -> None:
    """Derive the venues as if the load `without` had not been made. Its papers must be gone already."""
    numbers = {row["id"]: row["number"] for row in graph.read("ledger/loads")}
    by_load, published = _papers(graph, numbers)
    tables = {rows.load: rows.records for rows in stored_rows(graph, ["venues"]) if rows.load != without}
    directory, waiting = VenueDirectory([]), list[KnownVenue]()
    named: dict[writing.Naming, KnownVenue] = {}
    listed: list[tuple[str, list[Venue], list[KnownVenue]]] = []
    for load in numbers:
        named |= (mentions := writing.paper_mentions(by_load[load].values()))
        waiting += mentions.values()  # papers give the same venues in any order, so they go together
        if venues := tables.get(load):
            listed.append((load, venues, rows := [*map(writing.listed_mention, venues)]))
            directory, waiting = _after(_after(directory, waiting), rows), []
    directory = _after(directory, waiting)

    listings: writing.Listings = defaultdict(dict)
    for load, venues, rows in listed:
        for key, values in writing.listings_of(venues, rows).items():
            loads = [*listings[key].get("loads", ()), load]
            listings[key] = with_load(listings[key], values) | {"key": key[1], "loads": loads}
    moves = [
        {"paper": paper, "old": old, "new": new}
        for paper, naming, old in published
        if (new := named[naming].venue.id) != old
    ]
    graph.transaction(lambda inside: _write(inside, directory.venues, listings, moves))


def _after(before: VenueDirectory, mentions: list[KnownVenue]) -> VenueDirectory:
    (directory := VenueDirectory(before.venues)).add(mentions)
    return directory


def _papers(
    graph: Graph, numbers: Mapping[str, int]
) -> tuple[dict[str, dict[object, Paper]], list[tuple[str, writing.Naming, str | None]]]:
    """Return what each load's papers call their venues, and each paper's id, naming and stored venue."""
    by_load: dict[str, dict[object, Paper]] = defaultdict(dict)
    published = []
    for row in graph.stream("ledger/venues/venue_records"):
        records = [(json.loads(text), loads) for text, loads in row["records"]]
        if len(records) > 1:
            versions = [
                Version(Paper.stored(json.loads(text)), text, loads) for text, loads in row["records"]
            ]
            records.append((dict(best_paper(versions, numbers)), records[-1][1]))
        for data, loads in records:
            values = {name: data[name] for name in _NAMING if data.get(name)}
            for load in loads:
                if (key := str(values)) not in by_load[load]:
                    by_load[load][key] = Paper.model_construct(**values)
        if (best := records[-1][0]).get("venue"):
            published.append((row["id"], (best["venue"], best.get("issn")), row["venue"]))
    return by_load, published


def _write(graph: Graph, venues: list[KnownVenue], listings: writing.Listings, moves: list[GraphRow]) -> None:
    """Write what differs from the stored venues. One that nothing names any more is pruned later."""
    stored = {venue.id: writing.venue_row(venue) for venue in writing.stored_venues(graph)}
    wanted: list[GraphRow] = [writing.venue_row(venue) | {"absorbed": []} for venue in venues]
    rows = [row for row in wanted if row != stored.get(row["id"])]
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
    touched = {row["id"] for row in rows} | {row["venue"] for row in changed}
    touched |= {move[side] for move in moves for side in ("old", "new") if move[side]}
    graph.write_batches("ledger/venues/restamp_venues", [*touched], revived=[row["id"] for row in rows])
    writing.refresh_figures(graph, [*touched])
