"""The keys that the spellings of one institution's name share, and which spelling to show."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from collegium.etl.resolve.institutions.vocabulary import COMPANY_FORMS, facts, is_general, terms

_NAMES = facts("names")
_NO_INSTITUTION = re.compile("|".join(["", *_NAMES["no_institution"]]))
_SHORTENED = re.compile(r"\b(?:univ|inst|acad|natl|nacl|coll|ctr|dept|sch|hosp|technol|sci|\w+eol)\b", re.I)
ASIDE = re.compile(r"\s*[(（]([^()（）]*)[)）]")


def listed(text: str) -> list[str]:
    return re.split(r";\s+", text)


def name_key(name: str, country: str | None = None) -> str:
    """One key for "University of Oxford", "Oxford Univ." and "Universität Oxford". Empty for "None"."""
    key = _plain_key(name)
    home, usual = _other_names().get(key, (None, key))
    return usual if in_country(country, home) else key


@lru_cache(maxsize=100_000)
def institution_key(name: str) -> str | None:
    """A looser key for conflicts, in which the order of words makes no difference. It merges no nodes.

    It keeps the campus in "University of California (Davis)", and the town in "City Museum (Split)".
    """
    key = name_key(name)
    sites = [aside for aside in ASIDE.findall(name) if not aside.isupper()]
    if not is_general(key.split()):
        sites = [site for site in sites if terms(site) in map(terms, campuses(key))]
    return loosened(name_key(" ".join([ASIDE.sub("", name), *sites])) if key and sites else key) or None


def loosened(key: str) -> str:
    found = key.split()
    return key if order_matters(found) else " ".join(sorted(found))


def order_matters(name: Sequence[str]) -> bool:
    """Whether "University of X" and "X University" are two, as with Washington and York."""
    return "univ" in name and tuple(term for term in name if term != "univ") in _either_way()


def is_well_known(name: str, country: str | None) -> bool:
    """Whether the table of names has it, as it has CNRS."""
    home, _ = _other_names().get(_plain_key(name), (None, None))
    return bool(home) and in_country(country, home)


def in_country(one: str | None, other: str | None) -> bool:
    """Whether two countries agree, or one is unknown. Addresses in Hong Kong and Macao often end in China."""
    return not one or not other or one == other or {one, other} <= {"CN", "HK", "MO"}


def campuses(key: str) -> list[str]:
    return _by_key("campuses").get(key, [])


def campus_in(name: str) -> str | None:
    """Davis in "University of California, Davis"."""
    system, _, town = name.rpartition(", ")
    return town if system and town in campuses(name_key(system)) else None


def has_namesake(key: str, country: str | None) -> bool:
    return any(country in countries.split() for countries in _by_key("namesakes").get(key, []))


def fullness(name: str) -> tuple[object, ...]:
    """Ranks spellings. The best one to show is in mixed case, written out, and without additions."""
    flaws = (
        name.isupper() or name.islower(),
        _SHORTENED.search(name),
        ASIDE.search(name),
        name[:4] == "The ",
        _without_acronym(name) != name,
    )
    return *(not flaw for flaw in flaws), len(name), name


@lru_cache(maxsize=200_000)
def _plain_key(name: str) -> str:
    found = list(terms(_without_acronym(ASIDE.sub(" ", name))) or terms(name))
    while len(found) > 1 and found[-1] in COMPANY_FORMS:
        found.pop()
    if "univ" in found and not (found[-1] == "univ" and tuple(found[:-1]) in _either_way()):
        found.insert(0, found.pop(found.index("univ")))
    key = " ".join(found)
    return "" if _NO_INSTITUTION.fullmatch(key) else key


def _without_acronym(name: str) -> str:
    """Drop a name's own acronym from its end, as in "Univ Coll Dublin UCD"."""
    head, _, last = name.strip().rpartition(" ")
    initials = "".join(re.findall("[A-Z]", head))
    repeats = len(initials) > 1 and last[:2].isupper() and last.upper().startswith(initials)
    return head if repeats else name


@cache
def _either_way() -> set[tuple[str, ...]]:
    return set(map(terms, listed(_NAMES["either_way"])))


@cache
def _by_key(table: str) -> dict[str, list[str]]:
    return {_plain_key(name): listed(items) for name, items in _NAMES[table].items()}


@cache
def _other_names() -> dict[str, tuple[str, str]]:
    """The country in which a key holds, and the usual key that it stands for."""
    regions = [region.split(" ", 1) for region in listed(_NAMES["chinese"]["regions"])]
    by_rule = {
        region + kind: ("CN", _plain_key(f"{english} {translation}"))
        for region, english in regions
        for kind, translation in _NAMES["chinese"]["kinds"].items()
    }
    return by_rule | {
        _plain_key(other): (country, _plain_key(usual))
        for country, names in _NAMES["also"].items()
        for usual, others in names.items()
        for other in (usual, *listed(others))
    }
