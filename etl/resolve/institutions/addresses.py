"""Find the institutions in an address, whichever of its parts names them. Nothing here reads the graph."""

import html
import re
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise

from collegium.etl.resolve.institutions import geography
from collegium.etl.resolve.institutions import vocabulary as kinds
from collegium.etl.resolve.institutions.keys import ASIDE, campuses, has_namesake, is_well_known, name_key
from collegium.etl.resolve.institutions.vocabulary import is_common, terms
from collegium.tables.cells import as_ror
from collegium.text import has_han, simplified

_ROR = re.compile(r"<?((?:https?://)?ror\.org/\w+)>?", re.I)
_NOISE = re.compile(
    r"(?:electronic address|e-?mail)\s*:|(?<!\S)\S+@\S+|https?://\S+|#\w+#|[•*†‡]"
    r"|^(?-i:[a-z]|\d) (?=(?-i:[A-Z]))",
    re.I,
)
_SEPARATOR = re.compile(r"(?:[,，、!]| [-–] |(?<=\w\w) ?/ ?(?=\w\w))(?![^()（）]*[)）])")
_BRAND = re.compile(r"\w+(?= (?:research(?: asia)?|labs|ai)$)", re.I)
_CHINESE_UNIVERSITY = re.compile(r"中国科学院大学|中科院|.{2,}?(?:大学(?:[(（]..[)）])?|科学院)(?!.?大学)")
_CHINESE_BODY = re.compile(r".{2,}?(?:学院|医院|公司|研究院|研究所|博物馆|博物院)")
_UNITS = kinds.DEPARTMENT | kinds.UNIT
_BODIES = _UNITS | kinds.ORGANISATION


class Kind(IntEnum):
    DEPARTMENT = 0
    UNIT = 1  # an institute, school, centre or laboratory, which may stand alone
    UNKNOWN = 2
    ORGANISATION = 3
    UNIVERSITY = 4  # or an academy


@dataclass(frozen=True)
class Place:
    """An institution as one address names it."""

    key: str
    name: str
    country: str | None = None
    ror: str | None = None
    bare_key: str | None = None  # without the town or country that tells it from its namesakes
    parents: tuple["Place", ...] = ()
    is_matched: bool = False  # whether its name was found among the known ones
    chinese_name: str | None = None  # of a known one, if the address is in Chinese
    town: str | None = None  # only of a body that cannot be in two
    is_confidential: bool = False  # a conference names it, so it must change nothing that others see

    def in_confidence(self) -> "Place":
        return replace(self, is_confidential=True, parents=tuple(map(Place.in_confidence, self.parents)))


@lru_cache(maxsize=200_000)
def places(affiliation: str) -> list[str]:
    """The keys of the whole institutions that an address names. "Dept of Physics" alone names none."""
    found = places_in(affiliation, whole=True)
    return [place.key for place in found if place.ror or place.bare_key or not _is_anywhere(place.name)]


@lru_cache(maxsize=200_000)
def places_in(text: str, *, whole: bool) -> tuple[Place, ...]:
    """The institutions in a text. Unless `whole`, a department is one too, under its university."""
    if place := identified_in(text):
        return (place,)
    found: dict[str, Place] = {}
    for address in addresses_in(text):
        wholes, unit = read(address)
        if not whole and (key := name_key(unit)) and key not in (known.key for known in wholes):
            wholes = [Place(key, unit, parents=tuple(wholes))]
        found |= {place.key: place for place in wholes if place.key not in found}
    return tuple(found.values())


def identified_in(text: str) -> Place | None:
    """The institution of a text that gives its ROR id."""
    if (link := _ROR.search(text)) and (ror := as_ror(link[1])):
        return _identified(_ROR.sub("", text).strip(), ror)
    return None


def addresses_in(text: str) -> list[str]:
    return _NOISE.sub(" ", html.unescape(text)).split(";")


@lru_cache(maxsize=200_000)
def kind_of(part: str) -> Kind:
    if has_han(part):
        name = simplified(part)
        if _CHINESE_UNIVERSITY.match(name):
            return Kind.UNIVERSITY
        if _CHINESE_BODY.match(name):
            return Kind.ORGANISATION
        return Kind.DEPARTMENT if name[-1] in "系科" else Kind.UNKNOWN
    if not (found := terms(ASIDE.sub("", part))):
        return Kind.UNKNOWN
    if _is_university(found):
        return Kind.UNIVERSITY
    common = is_common(found)
    if found[0] in kinds.DEPARTMENT or found[-1] in (kinds.DEPARTMENT if common else ("dept", "div", "fac")):
        return Kind.DEPARTMENT
    is_unit = found[0] in kinds.UNIT or "lab" in found or (common and found[-1] in kinds.UNIT)
    if is_unit and (kinds.NATIONAL.isdisjoint(found) or "lab" in found):
        return Kind.UNIT
    return Kind.UNKNOWN if (_BODIES | kinds.COMPANY_FORMS | {"univ"}).isdisjoint(found) else Kind.ORGANISATION


def _is_anywhere(name: str) -> bool:
    return kind_of(name) == Kind.DEPARTMENT and (has_han(name) or is_common(terms(name)))


def _is_university(found: tuple[str, ...]) -> bool:
    """ "Univ Coll London" and "Georgia Inst Technol" are universities, and "Univ Hosp Basel" is not."""
    if is_common(found):
        return False
    for at, term in enumerate(found):
        after = found[at + 1 : at + 2]
        if term == "univ":
            return at > 0 or after == ("coll",) or not _BODIES & {*after}
        if term in ("acad", "polytech", "politecn") or (at > 0 and (term, *after) == ("inst", "technol")):
            return True
        if term in _BODIES - {"ecole"}:
            return False
    return False


def _identified(name: str, ror: str) -> Place:
    """With a ROR id, "Yale University Library" is itself, and only a department is left out."""
    wholes, unit = read(name)
    if len(wholes) == 1 and (not unit or kind_of(_parts(unit)[0]) == Kind.DEPARTMENT):
        return replace(wholes[0], ror=ror, parents=())
    return Place(name_key(name) or ror, name or ror, ror=ror)


def read(address: str, country: str | None = None) -> tuple[list[Place], str]:
    """Return the whole institutions in an address, and its unit's name without street, town and country."""
    if not (parts := _parts(address)):
        return [], ""
    country = (geography.country_in(parts[-1]) if len(parts) > 1 else None) or country
    named = _naming(parts)
    if not name_key(parts[0]):  # "Independent Researcher, Smallville" says only where they live
        named = [part for part in named[1:] if kind_of(part) != Kind.UNKNOWN or is_well_known(part, country)]
        if not named:
            return [], ""
    where = [part for part in parts if part not in named]
    cut = {part: _without_unit(part, country) for part in named}
    universities = [part for part in named if kind_of(cut[part]) == Kind.UNIVERSITY]
    # Beside a university that stands alone, "Univ Writing Program" is its unit.
    universities = [part for part in universities if cut[part] == part] or universities
    chosen = [part for part in named if part in universities or is_well_known(cut[part], country)]
    wholes = [_place(cut[part], parts, where, country) for part in chosen or _likeliest(named)]
    wholes = [place for place in wholes if place.key]
    has_unit = any(
        cut[part] != part
        or (kind_of(part) != Kind.UNKNOWN and all(part not in place.name for place in wholes))
        for part in named
    )
    return wholes, ", ".join(named or parts) if has_unit or not wholes else ""


def _parts(address: str) -> list[str]:
    def set_apart(aside: re.Match[str]) -> str:
        return f", {aside[1]}," if aside[1] and kind_of(aside[1]) == Kind.UNIVERSITY else aside[0]

    pieces = (
        " ".join(piece.split()).strip(" .:") for piece in _SEPARATOR.split(ASIDE.sub(set_apart, address))
    )
    return [piece for piece in pieces if terms(piece) and piece.lower() not in kinds.COMPANY_FORMS]


def _naming(parts: list[str]) -> list[str]:
    """The parts that name a body, and do not just say where it is."""
    first, *others = parts
    if others and geography.is_town(first) and all(map(geography.is_settlement, others)):
        return []
    numbered = bool(others and re.match(r"[\d-]+[a-z]?\b", first))
    named = [] if (numbered or has_han(first)) and geography.is_street(first) else [first]
    placed = not named
    for part, following in pairwise([*others, ""]):
        # A town that no list has still stands before its region, or after its street.
        unnamed = kind_of(part) == Kind.UNKNOWN and (
            placed or geography.is_settlement(part) or geography.is_province(following)
        )
        if unnamed or geography.is_street(part):
            placed = True
        else:
            named.append(part)
    return named


def _likeliest(named: list[str]) -> list[str]:
    """Without a university, choose the first part that is no unit: Acme in "Dept of Physics, Acme, Leeds"."""
    if not named:
        return []
    first, *others = named
    kind, start = kind_of(first), terms(first)[0]
    # Web of Science, which writes "Inst" and "Ctr", puts the whole first.
    if kind >= Kind.UNKNOWN or (kind == Kind.UNIT and first.lower().startswith(f"{start} ")):
        return [first]
    # "Division of Economic, Social and Administrative Pharmacy" goes on after its comma.
    others = [part for part in others if kind_of(part) != Kind.UNKNOWN or terms(part)[0] not in kinds.SUBJECT]
    order = [Kind.ORGANISATION, Kind.UNKNOWN, Kind.UNIT, Kind.DEPARTMENT]
    if kind == Kind.UNIT and not is_common(terms(first)):
        order = [Kind.ORGANISATION, Kind.UNIT, Kind.UNKNOWN, Kind.DEPARTMENT]
    return [min([first, *others], key=lambda part: order.index(kind_of(part)))]


def _without_unit(part: str, country: str | None) -> str:
    """Cut the unit from "Yale University Computer Science Department" or "北京大学物理学院"."""
    if has_han(part):
        name = simplified(part)
        whole = _CHINESE_UNIVERSITY.match(name) or _CHINESE_BODY.match(name)
        return part[: whole.end()] if whole and ASIDE.sub("", name[whole.end() :]) else part
    spelled = part.split()
    found = [next(iter(terms(word)), "") for word in spelled]
    if found[0] in _UNITS - {"inst", "ctr"} and "university" in part.lower():
        start = next((at for at, term in enumerate(found) if term and term not in _UNITS | kinds.SUBJECT), 0)
        return " ".join(spelled[start:]) if kind_of(" ".join(spelled[start:])) == Kind.UNIVERSITY else part
    for end in range(1, len(found)):
        # "Yale University College of Law" is a unit, and "Jordan University College" is not.
        if found[end] in _BODIES and (found[end] != "coll" or kinds.SUBJECT & {*found[end:]}):
            start = end
            while start > 1 and found[start - 1] in kinds.SUBJECT:
                start -= 1
            head = " ".join(spelled[: start if found[start - 1] else end])
            if (_is_university(terms(head)) and "univ" in terms(head)) or is_well_known(head, country):
                return head
    return part


def _place(name: str, parts: list[str], where: list[str], country: str | None) -> Place:
    key = name_key(name, country)
    asides = ASIDE.findall(name)
    around = {terms(geography.without_postcode(part)) for part in (*asides, *parts)}
    if campus := next((town for town in campuses(key) if terms(town) in around), None):
        system = Place(key, ASIDE.sub("", name), country)
        full = f"{system.name}, {campus}"
        return Place(name_key(full, country), full, country, parents=(system,))
    if site := _site(key, [*asides, *where], country):
        full = f"{ASIDE.sub('', name)} ({site})"
        return Place(" ".join([key, *terms(site)]), full, country, bare_key=key)
    brand = _BRAND.match(name)
    parents = (Place(name_key(brand[0]), brand[0], country),) if brand and name_key(brand[0]) else ()
    town = geography.last_town([*asides, *where]) if kinds.is_in_one_town(key.split()) else None
    return Place(key, name, country, parents=parents, town=town)


def _site(key: str, where: list[str], country: str | None) -> str | None:
    """The town or country that tells an "Institute of Archaeology" from the others."""
    found = tuple(key.split())
    nation = geography.country_name(country) if country else None
    if has_namesake(key, country):
        return nation
    if not found or not is_common(found) or is_well_known(key, None):
        return None
    towns = (geography.without_postcode(part) for part in where if geography.is_town(part))
    town = next(towns, None)
    return (nation or town) if kinds.NATIONAL & {*found} else (town or nation)
