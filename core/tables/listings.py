"""A listing is what one source said of a venue in one year. This picks the values that stand today."""

from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import urlsplit

from collegium.tables.venue_figures import FIGURES
from collegium.tables.venue_lists import (
    QUARTILE_LISTS,
    ListEntry,
    best_entries,
    known_list,
    list_order,
    parse_entry,
)

Listing = Mapping[str, Any]  # the properties of a Listing node

OWN_SOURCE = "your table"


def newest_first(listings: Iterable[Listing]) -> list[Listing]:
    """A user's own table outranks any catalogue, and a title that has ended comes last."""
    return sorted(
        listings,
        key=lambda listing: (
            listing["source"] != OWN_SOURCE,
            bool(listing.get("ceased")),
            -listing.get("year", 0),
            listing["source"],
        ),
    )


def standing_listings(listings: Iterable[Listing]) -> dict[str, Listing]:
    """For each property, the listing that it is taken from."""
    return {name: listing for listing in reversed(newest_first(listings)) for name in listing}


def current_values(listings: Iterable[Listing]) -> dict[str, Any]:
    """The venue's properties as they stand today. One that no listing gives is None."""
    ordered = newest_first(listings)
    taken = standing_listings(ordered)
    values = {name: taken[name][name] if name in taken else None for name in (*FIGURES, "type")}
    clones = {site(url) for listing in ordered for url in listing.get("clone_urls", ())}
    scopes = (part for listing in ordered for part in _subjects(listing))
    urls = (listing["url"] for listing in ordered if listing.get("url"))
    return values | {
        "currency": taken.get("apc", {}).get("currency"),
        "lists": [*map(str, latest_entries(ordered))] or None,
        "scope": "; ".join(dict.fromkeys(scopes)) or None,
        "url": next((url for url in urls if site(url) not in clones), None),
    }


def list_entries(listing: Listing) -> list[ListEntry]:
    """The lists that it puts the venue on. A quartile from JCR or SCImago is a place on that list alone."""
    entries = [parse_entry(text, listing.get("year")) for text in listing.get("lists", ())]
    name = known_list(listing["source"]) if "quartile" in listing else None
    if name in QUARTILE_LISTS and all(entry.name != name for entry in entries):
        entries.insert(0, ListEntry(name, listing.get("year"), listing["quartile"]))
    return entries


def latest_entries(listings: Iterable[Listing]) -> list[ListEntry]:
    """For each list, the venue's place in the latest edition that has it."""
    latest: dict[str, ListEntry] = {}
    for entry in (entry for listing in newest_first(listings) for entry in list_entries(listing)):
        if entry.name not in latest or (entry.year or 0) > (latest[entry.name].year or 0):
            latest[entry.name] = entry
    return sorted(latest.values(), key=lambda entry: list_order(entry.name))


def with_row(listing: Listing, row: Listing) -> dict[str, Any]:
    """Add a row of the same edition. A catalogue can have one for each of a venue's categories or clones."""
    joined = {**listing, **row}
    both = listing.keys() & row.keys()
    if "scope" in both:
        joined["scope"] = "; ".join(dict.fromkeys([*_subjects(listing), *_subjects(row)]))
    if "clone_urls" in both:
        joined["clone_urls"] = list(dict.fromkeys([*listing["clone_urls"], *row["clone_urls"]]))
    if "quartile" in both:
        joined["quartile"] = min(listing["quartile"], row["quartile"])
    if "lists" in both:
        joined["lists"] = [*map(str, best_entries(map(parse_entry, [*listing["lists"], *row["lists"]])))]
    return joined


def with_load(listing: Listing, later: Listing) -> dict[str, Any]:
    """A later load corrects a listing, list by list, unless it is of another category, as JCR's files are."""
    if "lists" not in listing or "lists" not in later:
        return {**listing, **later}
    other_category = "scope" in later and not set(_subjects(listing)) <= set(_subjects(later))
    if other_category and later["source"] != OWN_SOURCE:
        return with_row(listing, later)
    given = [*map(parse_entry, [*listing["lists"], *later["lists"]])]
    return {
        **listing,
        **later,
        "lists": [*{(entry.name, entry.year): str(entry) for entry in given}.values()],
    }


def _subjects(listing: Listing) -> list[str]:
    return [*filter(None, map(str.strip, listing.get("scope", "").split(";")))]


def site(url: str) -> str:
    try:
        return (urlsplit(url if "//" in url else f"//{url}").hostname or url).removeprefix("www.")
    except ValueError:
        return url
