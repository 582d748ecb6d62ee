"""Which parts of an address only say where: streets, towns, regions and countries."""

import gzip
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from collegium.countries import address_country, country_code
from collegium.etl.resolve.institutions.vocabulary import STREET, terms
from collegium.text import slug

TOWNS = Path(__file__).with_name("towns.tsv.gz")  # made by tools/towns.py
_POSTCODE = re.compile(r"\S*\d\S*")
_STATE = re.compile(r"[A-Z]{2}(?: USA)?")
_STATE_AFTER_TOWN = re.compile(r" [A-Z]{2}(?: USA)?$")
_CHINESE_PLACE = re.compile(r"[\d\s]*(?:\w{1,8}[省市区县]|.*\d[号室])[\d\s]*|\w{2,4}\s*\d{6}")
_FIRST_IN_STREET = STREET - {"st", "dr", "hall", "pk", "station", "stn"}


def country_in(part: str) -> str | None:
    return address_country(part) or address_country(without_postcode(part))


@cache
def country_name(code: str) -> str:
    from babel import Locale

    return str(Locale("en").territories[code])


def without_postcode(part: str) -> str:
    return " ".join(_POSTCODE.sub("", part).split())


@lru_cache(maxsize=100_000)
def is_street(part: str) -> bool:
    """Whether it is a street, such as "University Avenue", "Ciudad Univ" or "2500 Univ Dr NW"."""
    found = [term for term in terms(part) if term.isalpha()]
    if not found or _CHINESE_PLACE.fullmatch(part):
        return True
    if without_postcode(part) != part and (found == ["univ"] or STREET & {*found} - {"st"}):
        return True
    numbered = part[0].isdigit() and part.split()[0][-1].isdigit() and len(found) > 1
    return len(terms(part)) > 1 and (numbered or found[0] in _FIRST_IN_STREET or found[-1] in STREET)


@lru_cache(maxsize=100_000)
def is_settlement(part: str) -> bool:
    """Whether it is a town, a province or a country, or has a postcode."""
    return without_postcode(part) != part or bool(country_code(part)) or is_province(part) or is_town(part)


@lru_cache(maxsize=100_000)
def is_province(part: str) -> bool:
    name = without_postcode(part)
    if _STATE.fullmatch(name) and name != "UK":
        return True
    return slug(name) in _provinces() and not country_code(name) and not is_town(name)


@lru_cache(maxsize=100_000)
def is_town(part: str) -> bool:
    """Whether it is a town, such as "Oxford OX1 3PW" or "Cambridge MA"."""
    return slug(town_in(part)) in _towns()


def last_town(parts: Sequence[str]) -> str | None:
    """The last, since a district stands before its town."""
    return next(
        (town for town in map(town_in, reversed(parts)) if is_town(town) and not is_province(town)), None
    )


def town_in(part: str) -> str:
    return _STATE_AFTER_TOWN.sub("", without_postcode(part))


@cache
def _provinces() -> set[str]:
    import pycountry

    names = (re.sub(r" (?:Sheng|Shi)$| \[.*", "", province.name) for province in pycountry.subdivisions)
    return set(map(slug, names))


def population(town: str) -> int:
    """That of the largest town of this name, or 0."""
    return _towns().get(slug(town), 0)


@cache
def _towns() -> dict[str, int]:
    rows = (line.split("\t") for line in gzip.decompress(TOWNS.read_bytes()).decode().split("\n"))
    return {name: int(people) for name, people in rows}
