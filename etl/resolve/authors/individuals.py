"""The mentions that are taken for one person, and what keeps two such people apart."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from typing import Any

from collegium.etl.resolve.authors.mentions import DECISION, OWN, Clue, Mention, Work
from collegium.etl.resolve.authors.spellings import Likeness, Spelling, likeness

SURE_SOURCES = (DECISION, OWN, "orcid")  # each overrules those after it, and all overrule a database's ids
Spellings = frozenset[Spelling]


class Individual:
    """The mentions that are so far taken for one person. There are millions, so equal sets are shared."""

    __slots__ = ("_citable", "_clues", "ids", "into", "mentions", "places", "spellings", "works", "years")

    def __init__(self, mention: Mention) -> None:
        self.mentions = [mention]
        self.spellings: Spellings = _shared_set(mention.spelling)
        self.works = {mention.work.id}
        self.ids = {source: {key} for source, key in mention.ids.items()}
        self.places: frozenset[str] = _shared_set(*mention.places)
        self.years: frozenset[int] = _shared_set(*filter(None, [mention.work.year]))
        self.into: Individual | None = None
        self._clues: set[Clue] | None = None
        self._citable: dict[Clue, Work] | None = None

    @property
    def root(self) -> "Individual":
        found = self
        while found.into:
            found = found.into
        return found

    @property
    def clues(self) -> set[Clue]:
        if self._clues is None:
            self._clues = {clue for mention in self.mentions for clue in mention.clues()}
        return self._clues

    @property
    def citable(self) -> dict[Clue, Work]:
        """Their papers, each under the clue that a mention has if its paper cites it."""
        if self._citable is None:
            self._citable = {
                ("reference", key): mention.work for mention in self.mentions for key in mention.work.keys
            }
        return self._citable

    def forget_clues(self) -> None:
        """Free the clues, which take ten times the memory of the rest. They are remade if needed."""
        self._clues = self._citable = None

    def citations_of(self, other: "Individual") -> int:
        citable = other.citable
        return len({*map(citable.__getitem__, citable.keys() & self.clues)})

    @property
    def email(self) -> str | None:
        """The address on their latest paper that has one."""
        dated = ((mention.work.year or 0, mention.email) for mention in self.mentions if mention.email)
        return max(dated, default=(0, None))[1]

    @property
    def supplied(self) -> bool:
        """Whether their id is the user's own word, and not one that came back from an export."""
        others = {key for source, keys in self.ids.items() if source != OWN for key in keys}
        return any(not key.startswith(("name:", "orcid:")) for key in self.ids.get(OWN, set()) - others)

    @property
    def commonness(self) -> int:
        return _commonness(self.spellings)

    def absorb(self, other: "Individual") -> None:
        if self._clues is not None:
            self._clues |= other.clues
        if self._citable is not None:
            self._citable |= other.citable
        self.mentions += other.mentions
        if not other.spellings <= self.spellings:
            self.spellings |= other.spellings
        self.works |= other.works
        self.places |= other.places
        self.years |= other.years
        for source, keys in other.ids.items():
            self.ids.setdefault(source, set()).update(keys)
        other.into = self

    def barred(self, other: "Individual", sources: Iterable[str] | None = None) -> bool:
        """Whether they cannot be one person, because they share a byline or have two ids from one source."""
        two_ids = bool(self.ids and other.ids) and self.differs(other, sources or self.ids)
        return two_ids or not self.works.isdisjoint(other.works)

    def differs(self, other: "Individual", sources: Iterable[str]) -> bool:
        shared = (source for source in sources if source in self.ids and source in other.ids)
        return any(self.ids[source].isdisjoint(other.ids[source]) for source in shared)

    def likeness(self, other: "Individual") -> Likeness:
        return likeness_to(self.spellings)(other.spellings)

    def fits(self, other: "Individual") -> bool:
        return not self.barred(other) and self.likeness(other) > Likeness.DIFFERENT


@lru_cache(maxsize=100_000)
def _shared_set(*items: Any) -> frozenset[Any]:
    return frozenset(items)


@lru_cache(maxsize=1_000)
def likeness_to(ones: Spellings) -> Callable[[Spellings], Likeness]:
    """A function that is quick to ask about each of a crowd of namesakes."""
    return cache(partial(_likeness, ones))


def _likeness(ones: Spellings, others: Spellings) -> Likeness:
    """No two spellings in a block may clash, or "Lee, A." would tie Ann to Adam."""
    pairs = [(one, other) for one in ones for other in others]
    within = [likeness(*pair) for pair in pairs if pair[0].block == pair[1].block]
    return min(within) if within else max(likeness(*pair) for pair in pairs)


@lru_cache(maxsize=100_000)
def _commonness(spellings: Spellings) -> int:
    return min(name.commonness for name in spellings)


def roots(people: Iterable[Individual]) -> list[Individual]:
    return list(dict.fromkeys(person.root for person in people))
