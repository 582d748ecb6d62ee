"""Organisations by their names: those of ROR that are shipped, and those of a dump that a user loaded."""

import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from collegium.countries import country_code
from collegium.etl.resolve.institutions.keys import ASIDE
from collegium.etl.resolve.institutions.vocabulary import COMPANY_FORMS, words_in
from collegium.tables.records import Institution
from collegium.text import has_han

SHIPPED = Path(__file__).with_name("ror.tsv.gz")
_ROR = "https://ror.org/"
_ACRONYM = re.compile(r"(?=(?:[a-z]*[A-Z]){2})[A-Z][\w.&]{1,7}")
_NAMED_AFTER = re.compile(r" named after .*")
_RIVER = re.compile(r" (?:am|im|an der|upon|sur) .*| City$|^New (?=Delhi)")


@dataclass(frozen=True)
class Organisation:
    ror: str | None
    names: tuple[str, ...]  # the one to show comes first
    acronyms: tuple[str, ...] = ()
    country: str | None = None
    town: str | None = None
    parents: tuple[str, ...] = ()  # their ROR ids
    ceased: bool = False
    prominence: int = 0  # how many names and parts it has, as the best-known have many
    is_added: bool = False  # by a user, and not shipped

    @classmethod
    def listed(cls, row: Institution) -> "Organisation":
        parents = tuple(parent for parent in row.parent if parent.startswith(_ROR))
        names, country = (row.name, *row.other_names), country_code(row.country or "")
        return cls(row.ror, names, (*row.abbreviations,), country, row.town, parents, bool(row.ceased))

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def spellings(self) -> tuple[str, ...]:
        return self.names + self.acronyms

    @property
    def town_terms(self) -> tuple[str, ...]:
        return _town_terms(self.town or "")


class OrganisationName(NamedTuple):
    """One way to call an organisation."""

    organisation: Organisation
    spelling: str
    terms: tuple[str, ...]
    is_acronym: bool = False
    lacks_town: bool = False  # as "Humboldt University" does

    @property
    def signature(self) -> str:
        return acronym_signature(self.terms[0]) if self.is_acronym else signature(self.terms)


def signature(terms: Iterable[str]) -> str:
    """What a name keeps if its words are abbreviated, or put in another order."""
    return " ".join(sorted([term[:3] for term in terms]))


def acronym_signature(acronym: str) -> str:
    return f"={acronym}"


@lru_cache(maxsize=200_000)
def name_terms(name: str) -> tuple[str, ...]:
    found = [word.term for word in words_in(name)]
    while len(found) > 1 and found[-1] in COMPANY_FORMS:
        found.pop()
    return tuple(found)


def names_of(organisation: Organisation) -> Iterator[OrganisationName]:
    for spelling in organisation.spellings:
        yield from _forms(organisation, spelling)


class Registry:
    def __init__(self, organisations: Iterable[Organisation] = ()) -> None:
        self._names: defaultdict[str, list[OrganisationName]] = defaultdict(list)
        for organisation in organisations:
            for name in names_of(organisation):
                self._names[name.signature].append(name)

    def called(self, wanted: str) -> Sequence[OrganisationName]:
        """The names that have this signature."""
        return self._names.get(wanted, ())


class Ror(Registry):
    """The shipped organisations, and the rows that have a ROR id, which add to them."""

    def __init__(self, rows: Iterable[Institution] = ()) -> None:
        self._loaded: dict[str, Organisation] = {}
        for row in sorted(rows, key=lambda row: (row.name, row.country or "", row.town or "")):
            if row.ror:
                self._loaded[row.ror] = _joined(Organisation.listed(row), self.get(row.ror))
        super().__init__(self._loaded.values())

    def get(self, ror: str) -> Organisation | None:
        return self._loaded.get(ror) or _shipped(ror.removeprefix(_ROR))

    def with_ancestors(self, rors: Iterable[str]) -> set[str]:
        found, new = set[str](), set(rors)
        while new:
            found |= new
            new = {parent for ror in new if (child := self.get(ror)) for parent in child.parents} - found
        return found

    def called(self, wanted: str) -> Sequence[OrganisationName]:
        shipped = _shipped_names(wanted) if wanted in _file()[1] else ()
        if not self._loaded:
            return shipped
        return [*super().called(wanted), *(n for n in shipped if n.organisation.ror not in self._loaded)]


def packed(organisations: Iterable[Organisation]) -> bytes:
    """The shipped file: a line for each organisation, an empty line, and a line for each signature."""
    ordered = sorted(organisations, key=lambda organisation: organisation.ror or "")
    parts = Counter(parent for organisation in ordered for parent in organisation.parents)
    lines, index = [], defaultdict[str, list[str]](list)
    for organisation in ordered:
        key = (organisation.ror or "").removeprefix(_ROR)
        parents = [parent.removeprefix(_ROR) for parent in organisation.parents]
        lists = (
            "|".join(item.replace("|", "/") for item in items)
            for items in (organisation.names, organisation.acronyms)
        )
        figures = int(organisation.ceased), len(organisation.names) + parts[organisation.ror or ""]
        cells = (
            key,
            *lists,
            organisation.country or "",
            organisation.town or "",
            "|".join(parents),
            *map(str, figures),
        )
        lines.append("\t".join(cells))
        for at, spelling in enumerate(organisation.spellings):
            for name in _forms(organisation, spelling):
                index[name.signature].append(f"{key}{at}")
    lines += ["", *(f"{wanted}\t{' '.join(index[wanted])}" for wanted in sorted(index))]
    return gzip.compress("\n".join(lines).encode(), mtime=0)


def shipped_organisations() -> list[Organisation]:
    return [organisation for key in _file()[0] if (organisation := _shipped(key))]


def _forms(organisation: Organisation, spelling: str) -> Iterator[OrganisationName]:
    town = organisation.town_terms
    bare = ASIDE.sub(
        lambda aside: aside[0] if has_han(aside[1]) or name_terms(aside[1]) == town else "", spelling
    )
    if COMPANY_FORMS.issuperset(found := name_terms(bare)):
        return
    if (
        len(found) == 1
        and not has_han(bare)
        and (spelling in organisation.acronyms or _ACRONYM.fullmatch(bare.partition(",")[0]))
    ):
        yield OrganisationName(organisation, spelling, (words_in(bare)[0].spelled,), is_acronym=True)
        return
    yield OrganisationName(organisation, spelling, found)
    if len(short := name_terms(_NAMED_AFTER.sub("", bare))) > 2 and short != found:
        yield OrganisationName(organisation, spelling, short)
    for at in range(len(found)) if town else ():
        if found[at : at + len(town)] == town and len(rest := found[:at] + found[at + len(town) :]) > 1:
            yield OrganisationName(organisation, spelling, rest, lacks_town=True)
            return


@lru_cache(maxsize=50_000)
def _town_terms(town: str) -> tuple[str, ...]:
    return name_terms(_RIVER.sub("", town))


def _joined(new: Organisation, old: Organisation | None) -> Organisation:
    if not old:
        return replace(new, is_added=True, prominence=len(new.names))
    return Organisation(
        new.ror,
        tuple(dict.fromkeys(new.names + old.names)),
        tuple(dict.fromkeys(new.acronyms + old.acronyms)),
        new.country or old.country,
        new.town or old.town,
        tuple(sorted({*new.parents, *old.parents})),
        new.ceased or old.ceased,
        max(old.prominence, len(new.names)),
        old.is_added,
    )


@cache
def _file() -> tuple[dict[str, str], dict[str, str]]:
    """The lines by their first cell. They are parsed only when they are needed."""
    sections = gzip.decompress(SHIPPED.read_bytes()).decode().split("\n\n")
    organisations, index = (dict(line.split("\t", 1) for line in text.split("\n")) for text in sections)
    return organisations, index


@cache
def _shipped(key: str) -> Organisation | None:
    if not (line := _file()[0].get(key)):
        return None
    names, acronyms, country, town, parents, ceased, prominence = line.split("\t")
    return Organisation(
        _ROR + key,
        tuple(names.split("|")),
        tuple(filter(None, acronyms.split("|"))),
        country or None,
        town or None,
        tuple(_ROR + parent for parent in parents.split("|") if parent),
        ceased == "1",
        int(prominence),
    )


@cache
def _shipped_names(wanted: str) -> list[OrganisationName]:
    owners = ((_shipped(entry[:9]), int(entry[9:])) for entry in _file()[1][wanted].split())
    found = (name for owner, at in owners if owner for name in _forms(owner, owner.spellings[at]))
    return [name for name in found if name.signature == wanted]
