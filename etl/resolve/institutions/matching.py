"""The institutions that an affiliation stands for: known ones by their names, and the rest as it reads.

An address stands for each organisation of ROR that it names, and for each other university or academy.
Without any, it stands for its first part that is no department. The town and the country choose among
namesakes, and an acronym needs one of them unless it is well known. A name is not taken for a similar one. So
a mistyped name gets its own node, unless one letter of a long word is wrong and the town agrees.

Outside ROR, one name is one node until its addresses name two countries. Then each has its own, such as "Kiln
Works (Austria)", and a conflict between them is not `certain`. Two towns part a college, a school or a
hospital in the same way, while any other body is taken to have branches in its country. A row of an
`institutions` table without a country keeps a name in one node.

A longer name stays apart from a short one. A hospital, school or museum counts as its university if its name
starts with the university's. A department has no node on a paper, but keeps one where a reviewer, a
submission or a lab names it.

An institution is `PART_OF` the parents that ROR, a table or its own name gives. The tie is `autonomous` for a
campus in its system, and for an institute under a ministry. Two such bodies are not in conflict, but a filter
by their parent includes both.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from collegium.countries import country_code
from collegium.etl.resolve.institutions import geography
from collegium.etl.resolve.institutions.addresses import (
    Kind,
    Place,
    addresses_in,
    identified_in,
    kind_of,
    read,
)
from collegium.etl.resolve.institutions.familiar import familiar, familiar_organisations
from collegium.etl.resolve.institutions.keys import (
    ASIDE,
    campus_in,
    campuses,
    in_country,
    institution_key,
    is_well_known,
    name_key,
    order_matters,
)
from collegium.etl.resolve.institutions.registry import (
    Organisation,
    Ror,
    acronym_signature,
    name_terms,
    signature,
)
from collegium.etl.resolve.institutions.scanning.address_words import NameSpan
from collegium.etl.resolve.institutions.scanning.spans import Address
from collegium.etl.resolve.institutions.vocabulary import (
    NATIONAL,
    is_general,
    is_in_one_town,
    terms,
    words_in,
)
from collegium.tables.records import Institution
from collegium.text import has_han, simplified

CITY = 500_000  # people. The name of a larger town does not stand for its university.
_COUNTRIES = re.compile(r" <([A-Z]{2}(?: [A-Z]{2})*)>$")


def located(affiliations: Sequence[str], countries: Iterable[str]) -> list[str]:
    """Add a byline's countries to its affiliations, as in "Univ York <CA>", unless those give their own."""
    return _located(tuple(affiliations), tuple(countries))


@lru_cache(maxsize=100_000)
def _located(affiliations: tuple[str, ...], countries: tuple[str, ...]) -> list[str]:
    codes = sorted(set(filter(None, map(country_code, countries))))
    if not codes or any("ror.org/" in name or _ends_in_a_country(name) for name in affiliations):
        return list(affiliations)
    return [f"{name} <{' '.join(codes)}>" for name in affiliations]


@lru_cache(maxsize=100_000)
def usual_key(text: str) -> str | None:
    """The loose key of the institution that a user means, so that "ANU" has its full name's."""
    found = InstitutionMatcher().places(text, whole=False)
    return institution_key(found[0].name if len(found) == 1 and found[0].is_matched else text)


def telling_town(name: str, where: Sequence[str]) -> str | None:
    """The town among the other parts of an address that tells which "Univ Nevada" or "City Museum" it is."""
    key, towns = name_key(name), map(geography.town_in, reversed(where))
    if key and is_general(key.split()) and not is_well_known(name, None):
        return next(filter(geography.is_town, towns), None)
    if is_in_one_town(key.split()) and not is_well_known(name, None):
        return geography.last_town(where)
    sites = set(map(terms, campuses(key)))
    return next((town for town in towns if terms(town) in sites), None) if sites else None


def stems(texts: Iterable[str]) -> set[str]:
    """All that the signatures can consist of that these texts are looked up by."""
    names = [*texts, *(name for organisation in familiar_organisations() for name in organisation.names)]
    names += [name_key(name) for text in names if has_han(text) for name in _wholes_names(text)]
    found = {word for name in names for word in words_in(name)}
    return {stem for word in found for stem in (signature([word.term]), acronym_signature(word.spelled))}


class InstitutionMatcher:
    def __init__(self, rows: Iterable[Institution] = ()) -> None:
        """It knows the shipped organisations, and those of the `rows` that have a ROR id."""
        self.registry = Ror(rows)
        self._found: dict[tuple[str, bool], tuple[Place, ...]] = {}

    def places(self, text: str, *, whole: bool) -> tuple[Place, ...]:
        """The institutions in a text. Unless `whole`, a department is one too, under its university."""
        if (text, whole) not in self._found:
            self._found[text, whole] = self._places(text, whole)
        return self._found[text, whole]

    def _places(self, text: str, whole: bool) -> tuple[Place, ...]:
        if place := identified_in(text):
            return (place,)
        countries = given[1].split() if (given := _COUNTRIES.search(text)) else []
        found: dict[str, Place] = {}
        for address in _joined(addresses_in(_COUNTRIES.sub("", text))):
            for place in self._in_address(address, countries, whole):
                found.setdefault(place.ror or place.key, place)
        return tuple(found.values())

    def called(self, name: str, country: str | None) -> Organisation | None:
        """The organisation of which this is a name, with nothing more."""
        address = Address(name, self.registry, [country] if country else [])
        spans = [span for span in address.spans() if span.end - span.start == len(address.words)]
        found = self._official(spans[0].organisation) if spans else None
        return found if found and found.ror else None

    def _in_address(self, text: str, countries: list[str], whole: bool) -> list[Place]:
        address = Address(text, self.registry, countries)
        country = countries[0] if len(countries) == 1 else None
        as_read, unit = read(text, country)
        spans = self._standing_alone(address, address.spans(), as_read)
        known = [self._place(span.organisation, _spelled(address, span)) for span in spans]
        others = [place for place in as_read if not _is_covered(place, address, spans)]
        if spans:
            others = [place for place in others if _stands_beside(place)]
        elif len(as_read) < 2 and (short := self._short_name(address, as_read, countries, whole)):
            known, others = [short], []
        wholes = [*known, *(self._translated(place) or _sited(place) for place in others)]
        if whole or not (key := name_key(unit)) or not _has_more(unit, wholes, address, spans):
            return wholes
        return [_unit(unit, key, wholes)]

    def _standing_alone(
        self, address: Address, spans: list[NameSpan], as_read: list[Place]
    ) -> list[NameSpan]:
        """Beside a university, leave out its units, and what only happens to be someone's acronym."""
        universities = [span for span in spans if _kind(span) == Kind.UNIVERSITY]
        unknown = [p for p in as_read if not _is_covered(p, address, spans) and _is_university(p)]
        named = {self._official(span.organisation).ror for span in universities}

        def stands_alone(span: NameSpan) -> bool:
            if span.name.is_acronym and not address.is_whole_part(span):
                beside = [other for other in spans if not other.name.is_acronym]
                listed = "and" in (word.link for word in address.words[span.start : span.end + 1])
                return not (beside or unknown) or (span.is_familiar and (listed or span not in universities))
            if span in universities or not (universities or unknown):
                return True
            if not named.isdisjoint(span.organisation.parents) or "minist" in name_terms(
                span.organisation.name
            ):
                return False
            if len(span.name.terms) == 1:
                is_known = not span.name.is_acronym and span.organisation.prominence > 3
                return is_known or span.is_familiar or span.in_town
            return _kind(span) > Kind.UNIT or not NATIONAL.isdisjoint(span.name.terms)

        return list(filter(stands_alone, spans))

    def _short_name(
        self, address: Address, as_read: list[Place], countries: list[str], whole: bool
    ) -> Place | None:
        """The university that "Leiden" or "Dept of Physics, Purdue" stands for."""
        if not address.parts or (whole and not as_read):  # on a paper, "Oxford, UK" is where someone lives
            return None
        name = as_read[0].name if as_read else address.parts[0]
        countries = [*address.countries.values()] or countries
        if kind_of(name) != Kind.UNKNOWN or any(is_general([term]) for term in terms(name)) or has_han(name):
            return None
        for known in familiar().called(signature(name_terms(name))):
            organisation = known.organisation
            if known.spelling == name.title() and (not countries or organisation.country in countries):
                return self._place(organisation, name)
        if not as_read or len(terms(name)) > 2 or (len(address.parts) > 1 and geography.is_town(name)):
            return None
        if geography.population(name) > CITY or geography.is_province(name) or country_code(name):
            return None
        full = Address(f"University of {name}", self.registry, countries)
        spans = [] if order_matters(full.terms) else full.spans()
        for span in spans:
            if span.end - span.start == len(full.words) and {*full.terms} <= {
                *name_terms(span.organisation.name)
            }:
                return self._place(span.organisation, name)
        return None

    def _translated(self, place: Place) -> Place | None:
        """A Chinese name that the registry has only in English."""
        if has_han(place.name) and not has_han(place.key) and (found := self.called(place.key, "CN")):
            return replace(self._place(found, place.name), chinese_name=place.name)
        return None

    def _official(self, organisation: Organisation) -> Organisation:
        """What the registry has of an organisation of `names.toml`. The longest name is the campus's own."""
        if organisation.ror:
            return organisation
        for spelling in sorted(organisation.names, key=lambda name: -len(name_terms(name))):
            wanted = name_terms(spelling)
            found = [
                name
                for name in self.registry.called(signature(wanted))
                if sorted(name.terms) == sorted(wanted)
                and (name.terms == wanted or not order_matters(wanted))
                and not name.lacks_town
                and in_country(organisation.country, name.organisation.country)
            ]
            if found and (len(wanted) > 1 or has_han(spelling)):
                return max((name.organisation for name in found), key=_standing)
        if town := campus_in(organisation.name):  # the main campus has no name of its own
            main = self.called(organisation.name.removesuffix(f", {town}"), organisation.country)
            return main if main and main.town == town and "System" not in main.name else organisation
        return organisation

    def _place(self, organisation: Organisation, typed: str) -> Place:
        official = self._official(organisation)
        name, country = official.name, official.country
        key = name_key(name, country)
        parents: tuple[Place, ...] = ()
        chinese = _chinese_name(typed, official.names + organisation.names) if has_han(typed) else None
        if chinese and country == "CN":  # ROR has some only in traditional characters
            chinese = simplified(chinese)
        if official.ror:
            key = name_key(typed, country) or key
        elif campus_in(name):
            system = name.rpartition(", ")[0]
            parents = (Place(name_key(system), system, country),)
        return Place(key, name, country, official.ror, parents=parents, is_matched=True, chinese_name=chinese)


def _chinese_name(typed: str, names: Iterable[str]) -> str:
    """The full name in Chinese characters, such as 北京大学 for 北大."""
    own = [re.sub(r" (.+)", r"（\1）", name) for name in names if has_han(name) and "," not in name] or [
        typed.replace(" ", "")
    ]
    key = name_key(typed)
    return max(
        own, key=lambda name: (len(name) > 3 and name[-1] != "大", name_key(name) == key, -len(name), name)
    )


def _standing(organisation: Organisation) -> tuple[object, ...]:
    return not organisation.ceased, organisation.prominence, organisation.ror


def _ends_in_a_country(name: str) -> bool:
    return "," in name and bool(geography.country_in(name.rpartition(",")[2]))


def _wholes_names(text: str) -> Iterator[str]:
    return (place.name for address in addresses_in(text) for place in read(address)[0])


def _joined(addresses: list[str]) -> list[str]:
    """In "North University; Leeds; UK" the semicolons are commas."""
    joined = addresses[:1]
    for address in addresses[1:]:
        if all(geography.is_settlement(part.strip(" .")) for part in address.split(",") if terms(part)):
            joined[-1] += f", {address}"
        else:
            joined.append(address)
    return joined


def _kind(span: NameSpan) -> Kind:
    return max(kind_of(span.organisation.name), kind_of(span.name.spelling))


def _is_university(place: Place) -> bool:
    return kind_of(place.name) == Kind.UNIVERSITY


def _stands_beside(place: Place) -> bool:
    """Whether it is a body of its own beside a known one, and not rather a unit of that."""
    return kind_of(place.name) >= Kind.ORGANISATION and not is_general(terms(ASIDE.sub("", place.name)))


def _spelled(address: Address, span: NameSpan) -> str:
    typed = " ".join(word.spelled for word in address.words[span.start : span.end])
    return f"{typed} {span.organisation.town}" if span.name.lacks_town and span.in_town else typed


def _is_covered(place: Place, address: Address, spans: list[NameSpan]) -> bool:
    """Whether a known name lies in the part that this was read from."""
    own = " ".join(word.term for word in words_in(ASIDE.sub("", place.name).partition(",")[0]))
    for span in spans:
        first, last = address.part_of[span.start], address.part_of[span.end - 1]
        around = " ".join(
            t for t, part in zip(address.terms, address.part_of, strict=True) if first <= part <= last
        )
        if own in around or " ".join(address.terms[span.start : span.end]) in own:
            return True
    return False


def _has_more(unit: str, wholes: list[Place], address: Address, spans: list[NameSpan]) -> bool:
    """Whether the address names a unit besides the whole institutions."""
    if name_key(unit) in (place.key for place in wholes):
        return False
    said = {
        term
        for span in spans
        for term in (*address.terms[span.start : span.end], *span.organisation.town_terms)
    }
    said |= {term for place in wholes for term in name_terms(place.name)}
    return not said.issuperset(name_terms(unit))


def _unit(name: str, key: str, wholes: list[Place]) -> Place:
    """Departments of one name stay apart if their universities do, as at two campuses."""
    sites = [site for whole in wholes if (site := _site_of(whole)) and site not in name]
    full = ", ".join([name, *sites])
    ids = sorted(whole.ror[-9:] for whole in wholes if whole.ror)
    own = " ".join([name_key(full), *ids])
    country = next((whole.country for whole in wholes if whole.country), None)
    town = next((whole.town for whole in wholes if whole.town), None)
    return Place(own, full, country, bare_key=key if own != key else None, parents=tuple(wholes), town=town)


def _site_of(place: Place) -> str | None:
    return str(ASIDE.findall(place.name)[-1]) if place.bare_key else campus_in(place.name)


def _sited(place: Place) -> Place:
    """Give a name that many countries have its country."""
    if place.bare_key or not place.country or place.is_matched or not is_general(place.key.split()):
        return place
    nation = geography.country_name(place.country)
    name = f"{ASIDE.sub('', place.name)} ({nation})"
    return replace(place, key=" ".join([place.key, *terms(nation)]), name=name, bare_key=place.key)
