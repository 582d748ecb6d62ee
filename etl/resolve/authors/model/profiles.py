"""What some mentions together tell of a person: their co-authors, institutions, subjects and years."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import fsum, sqrt

from collegium.etl.resolve.authors.mentions import Mention
from collegium.etl.resolve.authors.model import rarity
from collegium.etl.resolve.authors.spellings import Spelling

_TELLS_NOTHING = 2  # bits: a word that a quarter of all texts have


class Vector:
    """The sum of some texts' words. Each text has length 1, and in it a rarer word weighs more."""

    __slots__ = ("_square", "weights")

    def __init__(self, weights: dict[str, float]) -> None:
        self.weights, self._square = dict(weights), float(bool(weights))

    def add(self, other: "Vector") -> None:
        if other.weights:
            self._square += other._square + 2 * self._dot(other)
            weights = self.weights
            for word, weight in other.weights.items():
                weights[word] = weights.get(word, 0.0) + weight

    def cosine(self, other: "Vector") -> float:
        return (dot := self._dot(other)) and dot / sqrt(self._square * other._square)

    def _dot(self, other: "Vector") -> float:
        here, there = self.weights, other.weights
        # A set's order differs between runs, and only this sum is the same in any order.
        return fsum([here[word] * there[word] for word in here.keys() & there.keys()])


class Profile:
    __slots__ = (
        *("address", "coauthors", "countries", "institutions", "papers", "references"),
        *("size", "subject", "venue_words", "venues", "years"),
    )

    def __init__(self, mention: Mention) -> None:
        work = mention.work
        self.size = 1
        # The bits of each co-author's name, by its block and then its first given name, or "" for initials.
        self.coauthors: dict[str, dict[str, int]] = dict(map(_coauthor, mention.coauthors()))
        self.institutions, self.countries = set(mention.places), set(mention.countries)
        self.references, self.papers = set(work.references), set(work.keys)
        self.years = {work.year} if work.year else set()
        self.subject = Vector(subject_of(mention))
        self.address = Vector(_weighted("address", (*mention.affiliations,)))
        self.venues = Vector({work.venue: 1.0} if work.venue else {})
        self.venue_words = Vector(_weighted("term", (work.venue or "",)))

    @classmethod
    def of(cls, mentions: Iterable[Mention]) -> "Profile":
        whole, *others = map(cls, mentions)
        for other in others:
            whole.absorb(other)
        return whole

    def absorb(self, other: "Profile") -> None:
        self.size += other.size
        for block, names in other.coauthors.items():
            known = self.coauthors.get(block)
            self.coauthors[block] = known | names if known else names
        self.institutions |= other.institutions
        self.countries |= other.countries
        self.references |= other.references
        self.papers |= other.papers
        self.years |= other.years
        self.subject.add(other.subject)
        self.address.add(other.address)
        self.venues.add(other.venues)
        self.venue_words.add(other.venue_words)

    def shared_coauthors(self, other: "Profile") -> list[int]:
        """The bits of each one's name, as far as both spell it. Two full names that differ are two people."""
        found = []
        for block in self.coauthors.keys() & other.coauthors.keys():
            here, there = self.coauthors[block], other.coauthors[block]
            if both := here.keys() & there.keys():
                found.append(max(map(here.__getitem__, both)))
            elif initials := here.get("") or there.get(""):
                found.append(initials)
        return found

    @property
    def ties(self) -> list[str]:
        """The clues that most often tell namesakes apart."""
        return [*self.coauthors, *self.institutions]

    @property
    def hints(self) -> list[str]:
        return [*self.references, *self.papers, *self.venues.weights, *self.subject.weights]


def subject_of(mention: Mention) -> dict[str, float]:
    return _weighted("term", (mention.work.title, *mention.work.keywords))


@lru_cache(maxsize=50_000)
def _weighted(kind: str, texts: Sequence[str]) -> dict[str, float]:
    bits = {word: rarity.bits(kind, word) - _TELLS_NOTHING for word in rarity.terms(" ".join(texts))}
    telling = {word: count for word, count in bits.items() if count > 0}
    length = sqrt(sum(count * count for count in telling.values()))
    return {word: count / length for word, count in telling.items()}


@lru_cache(maxsize=200_000)
def _coauthor(name: Spelling) -> tuple[str, dict[str, int]]:
    given = name.given if name.chinese else name.given[:1]
    if all(len(word) == 1 for word in given):
        return name.block, {"": rarity.surname_bits(name) + rarity.INITIAL}
    bits = rarity.surname_bits(name) + rarity.given_bits(name._replace(given=given))
    return name.block, {"".join(given): bits}
