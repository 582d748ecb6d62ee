"""The known authors whom a reviewer, a lab's member or a name on a submission could be."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property, lru_cache
from itertools import product

from nicknames import NickNamer

from collegium.etl.resolve.authors.members import begins_with_initial, best_likeness
from collegium.etl.resolve.authors.spellings import Likeness, Spelling, likeness, spelling
from collegium.etl.resolve.institutions.vocabulary import is_general
from collegium.etl.resolve.lookup import find_nodes
from collegium.graph.client import Graph

_nicknames = cache(NickNamer)


class NameFit(IntEnum):
    """How well a name fits an author."""

    NONE = 0
    FAINT = 1  # by the initials of a common name, which even one institution can have twice
    PARTLY = 2  # by initials, a nickname or a slip
    IN_FULL = 3


@dataclass(frozen=True)
class Participant:
    name: str
    author_ids: Sequence[str]
    orcid: str | None
    emails: Sequence[str]
    places: Sequence[str]  # the keys of institutions and their parents
    wholes: Sequence[str] = ()  # also those of systems and councils, whose parts are not one place
    recognised: bool = False  # whether ROR or a table knows one of them

    @property
    def is_surely_placed(self) -> bool:
        """Whether their institution tells them from a namesake's.

        One that nobody knows can be that very institution in other words, which a rare name outweighs.
        """
        in_full = self.recognised or any("univ" in place.split() for place in self.places)
        return in_full or spelling(self.name).commonness > 0


@dataclass(frozen=True, eq=False)
class AuthorCandidate:
    id: str
    name: str
    orcid: str | None
    email: str | None
    works: list[str]
    printed: list[str]  # the ORCIDs and addresses that are surely theirs
    places: list[str]
    wholes: list[str]
    institution: str | None
    latest: str | None
    other_ids: list[str]
    other_names: list[str]
    from_database: bool
    in_lab: bool

    @property
    def papers(self) -> int:
        return len(self.works)

    @property
    def by_name(self) -> bool:
        """Whether neither the user nor an ORCID vouches for who they are."""
        return self.id.startswith("name:") or (self.from_database and not self.orcid)

    @cached_property
    def spellings(self) -> frozenset[Spelling]:
        return frozenset(map(spelling, [self.name, *self.other_names]))

    def fit(self, name: str) -> NameFit:
        return name_fit(name, self.spellings)

    def shares(self, places: Iterable[str]) -> bool:
        return not set(self.places).isdisjoint(places)

    def differs_from(self, places: Sequence[str]) -> bool:
        return bool(self.places and places) and not self.shares(places)

    def is_near(self, person: Participant) -> bool:
        """Whether they share an institution. With a rare name, its whole or part of its name is enough."""
        if self.shares(person.places):
            return True
        if spelling(person.name).commonness > 1:
            return False
        if self.shares(person.wholes) or not set(self.wholes).isdisjoint(person.places):
            return True
        pairs = product(person.places, self.places)
        words = (sorted((set(one.split()), set(other.split())), key=len) for one, other in pairs)
        return any(short <= full and (len(short) > 1 or not is_general(short)) for short, full in words)


class Candidates:
    def __init__(
        self,
        graph: Graph,
        conference: str | None,
        participants: Sequence[Participant],
        *,
        also: Iterable[str] = (),
        checked: bool = True,
    ) -> None:
        """`also` are further authors' ids. Until the submissions' names are `checked`, they place nobody."""
        ids = {key for person in participants for key in person.author_ids}.union(also)
        keys = {key for person in participants for name in _readings(person.name) for key in name.keys}
        found = find_nodes(graph, "Author", {*ids, *keys, *map(apart_key, keys)})
        rows = graph.read(
            "resolve/candidates",
            conference=conference,
            checked=checked,
            ids=list(ids.union(row["id"] for row in found)),
            orcids=list({person.orcid for person in participants if person.orcid}),
            emails=list({email for person in participants for email in person.emails}),
        )
        self.sought = {*ids, *keys}
        self._enter([AuthorCandidate(**row) for row in rows])

    def _enter(self, candidates: list[AuthorCandidate]) -> None:
        self.all = candidates
        self._index: dict[tuple[str, str | None], list[AuthorCandidate]] = defaultdict(list)
        current = {candidate.id for candidate in candidates}
        for candidate in candidates:
            for key in (
                *{"id": candidate.id, "orcid": candidate.orcid, "email": candidate.email}.items(),
                *(("id", key) for key in candidate.other_ids if key not in current),
                *{("name", key) for name in candidate.spellings for key in name.keys},
            ):
                self._index[key].append(candidate)

    def having(self, field: str, values: Iterable[str | None]) -> list[AuthorCandidate]:
        return [candidate for value in values if value for candidate in self._index.get((field, value), ())]

    def named_like(self, person: Participant) -> list[AuthorCandidate]:
        """The authors with a like name, but for those who have another ORCID.

        At the person's own institution any like byline counts, as it may have gone to the wrong author.
        """
        alike = (
            candidate
            for name in _readings(person.name)
            for candidate in self.having("name", sorted(name.keys))
            if len({candidate.orcid, person.orcid} - {None}) < 2
            and (
                candidate.fit(person.name)
                or (candidate.shares(person.places) and any(likeness(name, s) for s in candidate.spellings))
            )
        )
        return list(dict.fromkeys(alike))


def best_fitting(name: str, candidates: Sequence[AuthorCandidate]) -> list[AuthorCandidate]:
    """Of those who share something with a person, the ones whose name fits best, and well enough."""
    best = max([NameFit.PARTLY, *(candidate.fit(name) for candidate in candidates)])
    return [candidate for candidate in candidates if candidate.fit(name) == best]


def apart_key(key: str) -> str:
    """The key of a namesake who is kept apart. A load does not seek it, and so joins them to nobody."""
    return f"apart:{key}"


@lru_cache(maxsize=100_000)
def name_fit(spelled: str, spellings: frozenset[Spelling]) -> NameFit:
    fits = [NameFit.NONE]
    for name in (name for name in _readings(spelled) if best_likeness(name, spellings)):
        for other in (other for other in spellings if likeness(name, other)):
            same = likeness(name, other) == Likeness.FITTING and name in _orders(spelled)
            if same and not (begins_with_initial(name) or begins_with_initial(other)):
                fits.append(NameFit.IN_FULL)
            elif name in _orders(spelled) or not begins_with_initial(other):  # Bill is not any "W."
                fits.append(NameFit.FAINT if max(name.commonness, other.commonness) > 1 else NameFit.PARTLY)
    return max(fits)


@lru_cache(maxsize=100_000)
def _readings(spelled: str) -> list[Spelling]:
    """A name as it stands, in the other order, and with William for Bill, which has another initial."""
    name = spelling(spelled)
    if name.chinese or begins_with_initial(name):
        return _orders(spelled)
    formal = (given for given in sorted(_nicknames().canonicals_of(name.given[0])) if given.isalpha())
    others = (name._replace(given=(given, *name.given[1:])) for given in formal)
    return [*_orders(spelled), *(other for other in others if other.block != name.block)]


def _orders(spelled: str) -> list[Spelling]:
    """ "Wang Wei" can have the surname first, and "Ana Vega Soto" two surnames."""
    name, words = spelling(spelled), spelled.split()
    if "," in spelled or name.characters or name.initials_only:
        return [name]
    if len(words) == 2:
        return [name, spelling(", ".join(words))]
    if len(name.given) > 1 and len(name.given[-1]) > 1 and not name.chinese:
        return [name, name._replace(family=(name.given[-1], *name.family), given=name.given[:-1])]
    return [name]
