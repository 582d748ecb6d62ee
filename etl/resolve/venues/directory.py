"""Decide which names are one venue: by ISSN, then by name, then by an abbreviation that fits only one."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from collegium.etl.resolve.venues.names import abbreviates, looks_abbreviated, name_key, name_words
from collegium.text import slug

CATALOGUE, PAPERS, OWN_TABLE = range(3)  # whose name for a venue is shown, least first
_OF_ANY_MEETING = {"inter", "confe", "sympo", "works"}


@dataclass(eq=False)
class KnownVenue:
    """A venue as one source names it, or as it is known after such names were merged."""

    name: str
    name_rank: list[int]  # whether it is written in full, who gave it, and its year
    issns: set[str] = field(default_factory=set)
    aliases: set[str] = field(default_factory=set)  # slugs of its full names
    abbreviations: set[str] = field(default_factory=set)  # slugs that others could share
    type: str | None = None
    rows: dict[str, str] = field(default_factory=dict)  # by edition of a catalogue, its name there
    own: bool = False  # whether the user's papers or table name it
    id: str | None = None
    absorbed: list[str] = field(default_factory=list)  # ids of stored venues that turned out to be this one
    into: "KnownVenue | None" = None

    @classmethod
    def named(cls, name: str, by: int, year: int | None) -> "KnownVenue":
        return cls(
            name, [int(not looks_abbreviated(name)), by, year or 0], aliases={slug(name)}, own=by != CATALOGUE
        )

    @property
    def venue(self) -> "KnownVenue":
        return self.into.venue if self.into else self

    def differs(self, other: "KnownVenue") -> bool:
        """Whether they have two ISSNs, are two rows of one catalogue, or are a journal and a conference."""
        return (
            bool(self.issns and other.issns and not self.issns & other.issns)
            or any(other.rows.get(edition, name) != name for edition, name in self.rows.items())
            or {self.type, other.type} == {"journal", "conference"}
        )

    def absorb(self, other: "KnownVenue") -> None:
        if slug(other.name) != slug(self.name):
            tied = other.name_rank == self.name_rank and other.name_rank[1] == PAPERS
            if _polish(other.name) > _polish(self.name) if tied else other.name_rank >= self.name_rank:
                self.name = other.name
        elif other.name_rank[1] == OWN_TABLE or (not self.own and (other.own or self.name.isupper())):
            self.name = other.name
        elif self.name_rank[1] == other.name_rank[1] == PAPERS:
            self.name = max(self.name, other.name, key=_polish)
        self.own |= other.own
        self.name_rank = max(self.name_rank, other.name_rank)
        self.issns |= other.issns
        self.aliases |= other.aliases
        self.abbreviations |= other.abbreviations
        self.rows |= other.rows
        self.type = self.type or other.type
        self.absorbed += [*other.absorbed, *filter(None, [other.id])]
        other.into = self


class VenueDirectory:
    def __init__(self, stored: Iterable[KnownVenue]) -> None:
        self._all: list[KnownVenue] = []
        self._by_key: dict[str, list[KnownVenue]] = defaultdict(list)
        self.ambiguous: dict[str, list[str]] = {}
        for venue in stored:
            self._enter(venue)

    @property
    def venues(self) -> list[KnownVenue]:
        return [venue for venue in self._all if not venue.into]

    def add(self, named: Iterable[KnownVenue]) -> None:
        """Match new names to the venues. Afterwards the `venue` of each has an id."""
        for new in sorted(named, key=lambda new: not new.issns):
            self._add(new)
        self._join_short_forms()
        taken = {venue.id for venue in self._all}
        for venue in sorted(self.venues, key=lambda venue: venue.name_rank, reverse=True):
            marks = ("", *sorted(venue.issns), venue.type or "", *map(str, range(2, 99)))
            free = (key for mark in marks if (key := slug(f"{venue.name} {mark}".strip())) not in taken)
            # The id of one that only papers name follows its best name, whichever load came first.
            outgrown = venue.id != slug(venue.name) and slug(venue.name) not in taken
            if venue.id and outgrown and venue.name_rank[1] == PAPERS and not venue.rows:
                venue.absorbed.append(venue.id)
                venue.id = None
            venue.id = venue.id or next(free)
            taken.add(venue.id)

    def _add(self, new: KnownVenue) -> None:
        same = self._having(new.issns)
        alike = [venue for venue in self._having(map(name_key, new.aliases)) if venue not in same]
        fitting = [venue for venue in alike if not any(map(venue.differs, [new, *same]))]
        if not same and not fitting and new.own:
            # A journal can change its ISSN, so a user's own data goes by the name.
            fitting = [venue for venue in alike if venue.own and slug(new.name) in venue.aliases]
        if _disagree(fitting):
            fitting = [venue for venue in fitting if slug(new.name) in venue.aliases] or fitting
        if _disagree(fitting):
            self.ambiguous[new.name] = [venue.name for venue in fitting]
            fitting = [venue for venue in fitting if venue.id == slug(new.name) and not venue.issns]
        self._enter(new)
        self._merge([*same, *fitting, new])

    def _join_short_forms(self) -> None:
        by_abbreviation, by_initials = defaultdict(list), defaultdict(list)
        for venue in self.venues:
            for key in set(map(name_key, venue.abbreviations)):
                by_abbreviation[key].append(venue)
            by_initials[_initials(venue.name)].append(venue)
        for short in self.venues:
            stated = by_abbreviation.get(name_key(short.venue.name), [])
            shared = [
                other
                for key in short.abbreviations
                for other in by_abbreviation.get(name_key(key), ())
                if _much_alike(short, other, key)
            ]
            # Catalogues write names in full.
            alike = by_initials[_initials(short.name)] if short.own else []
            for found in (stated, shared, [other for other in alike if abbreviates(short.name, other.name)]):
                others = dict.fromkeys(other.venue for other in found if other.venue is not short.venue)
                full = [other for other in others if not other.differs(short.venue)]
                if len(full) == 1:
                    self._merge([full[0], short.venue])
                elif full:
                    self.ambiguous[short.name] = [other.name for other in full]
                if full:
                    break

    def _having(self, keys: Iterable[str]) -> list[KnownVenue]:
        return list(dict.fromkeys(venue.venue for key in sorted(keys) for venue in self._by_key.get(key, ())))

    def _enter(self, venue: KnownVenue) -> None:
        self._all.append(venue)
        for key in {*venue.issns, *map(name_key, venue.aliases)}:
            self._by_key[key].append(venue)

    @staticmethod
    def _merge(same: list[KnownVenue]) -> None:
        """Merge venues into a stored one if there is one, and preferably into one that has papers."""
        kept = max(same, key=lambda venue: (venue.id is not None, bool(venue.id) and venue.own))
        for other in same:
            if other is not kept:
                kept.absorb(other)


def _polish(name: str) -> tuple[object, ...]:
    return not name.isupper(), len(slug(name)), sum(word[0].isupper() for word in name.split()), name


def _disagree(venues: list[KnownVenue]) -> bool:
    return any(first.differs(second) for first in venues for second in venues)


def _initials(name: str) -> str:
    return "".join(word[0] for word in name_words(name))


def _much_alike(first: KnownVenue, second: KnownVenue, acronym: str) -> bool:
    """Whether two venues with one acronym are the same. Two catalogues' conferences are, if it names one."""
    one, other = (
        {word[:5] for word in name_words(venue.name)} - _OF_ANY_MEETING for venue in (first, second)
    )
    catalogues = {key.partition("|")[0] for key in first.rows}
    same_list = any(key.partition("|")[0] in catalogues for key in second.rows)
    spelled = re.findall(r"\w+", f"{first.name} {second.name}")
    named = {acronym[:5]} in (one, other) or acronym.upper() in spelled
    if named and first.type == second.type == "conference" and not same_list:
        return True
    return len(one & other) > 0.6 * max(len(one), len(other))
