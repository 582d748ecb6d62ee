"""A listing is what one source said of a venue in one year. This picks the values that stand today."""

from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import urlsplit

Listing = Mapping[str, Any]

OWN_SOURCE = "your table"
FIGURES = (
    "impact_factor",
    "quartile",
    "ccf_rank",
    "core_rank",
    "open_access",
    "apc",
    "review_weeks",
    "articles_per_year",
    "languages",
)


def newest_first(listings: Iterable[Listing]) -> list[Listing]:
    """A user's own table outranks any catalogue, and a title that has ended comes last."""
    return sorted(
        listings,
        key=lambda each: (
            each["source"] != OWN_SOURCE,
            bool(each.get("ceased")),
            -each.get("year", 0),
            each["source"],
        ),
    )


def standing_listings(listings: Iterable[Listing]) -> dict[str, Listing]:
    """For each property, the listing that it is taken from."""
    return {name: each for each in reversed(newest_first(listings)) for name in each}


def current_values(listings: Iterable[Listing]) -> dict[str, Any]:
    ordered = newest_first(listings)
    taken = standing_listings(ordered)
    values = {name: taken[name][name] if name in taken else None for name in (*FIGURES, "type")}
    clones = {site(url) for each in ordered for url in each.get("clone_urls", ())}
    scopes = (part.strip() for each in ordered for part in each.get("scope", "").split(";"))
    return values | {
        "currency": taken.get("apc", {}).get("currency"),
        "scope": "; ".join(dict.fromkeys(filter(None, scopes))) or None,
        "url": next((url for each in ordered if (url := each.get("url")) and site(url) not in clones), None),
    }


def site(url: str) -> str:
    try:
        return (urlsplit(url if "//" in url else f"//{url}").hostname or url).removeprefix("www.")
    except ValueError:
        return url
