"""A listing is what one source said of a venue in one year. This picks the values that stand today."""

from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import urlsplit

from collegium.tables.venue_figures import FIGURES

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
    scopes = (part.strip() for listing in ordered for part in listing.get("scope", "").split(";"))
    urls = (listing["url"] for listing in ordered if listing.get("url"))
    return values | {
        "currency": taken.get("apc", {}).get("currency"),
        "scope": "; ".join(dict.fromkeys(filter(None, scopes))) or None,
        "url": next((url for url in urls if site(url) not in clones), None),
    }


def site(url: str) -> str:
    try:
        return (urlsplit(url if "//" in url else f"//{url}").hostname or url).removeprefix("www.")
    except ValueError:
        return url
