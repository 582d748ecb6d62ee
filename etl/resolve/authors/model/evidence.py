"""What speaks for and against two profiles being one person's, and the odds that follow from it."""

from collections.abc import Mapping
from functools import lru_cache
from math import exp, fsum, log, log1p, sqrt
from operator import mul
from typing import NamedTuple

from collegium.etl.resolve.authors.model import rarity
from collegium.etl.resolve.authors.model.crowd import Crowd
from collegium.etl.resolve.authors.model.profiles import Profile
from collegium.etl.resolve.authors.spellings import Likeness, Spelling, Spellings, likeness
from collegium.text import word_lists

_ANYONES = 8  # bits: a co-author's name that is no rarer than "Wang, W." counts least
_COMMON = 19  # bits: "Wang, Wei" has 12, and "Brown, David" 14
_RARE = 23  # bits: a name that few scholars share, so that more rarity says nothing


class Shared(NamedTuple):
    coauthors: float
    rarest_coauthor: float
    share_of_coauthors: float
    institution: float
    address: float
    citations: float
    references: float
    subject: float
    rare_words: float
    venues: float
    venue_words: float


class Circumstances(NamedTuple):
    """What makes one person more or less likely, and is nothing that the two have in common."""

    same_country: float
    other_country: float
    other_institutions: float
    other_coauthors: float
    silent_decades: float
    fewer_papers: float
    more_papers: float
    diversity: float


class NameEvidence(NamedTuple):
    name_bits: float
    pinyin: float
    initials: float
    loose: float


class PairEvidence(NamedTuple):
    shared: Shared
    circumstances: Circumstances
    naming: NameEvidence

    @property
    def may_suffice(self) -> bool:
        """A name is never enough, however rare. Nor is a subject for a common name at two institutions.

        That last case is right only two times in three, and a wrong merge does more harm than a wrong split.
        """
        shared = self.shared
        if self.circumstances.other_institutions and self.naming.name_bits < _COMMON:
            return bool(shared.coauthors or shared.citations or shared.references)
        return any(shared._replace(address=0))  # any two addresses share words


class PairOdds(NamedTuple):
    odds: float
    may_suffice: bool
    support: float  # what the shared things alone add to the logarithm of the odds


class Model:
    """A logistic regression."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self._start = weights["intercept"]
        self._weights = [
            [weights[name] for name in kind._fields] for kind in (Shared, Circumstances, NameEvidence)
        ]

    @classmethod
    def shipped(cls) -> "Model":
        return cls(word_lists(__file__, "weights.toml"))

    def judge(self, evidence: PairEvidence) -> PairOdds:
        support, *rest = (sum(map(mul, *pair)) for pair in zip(self._weights, evidence, strict=True))
        return PairOdds(exp(min(self._start + support + sum(rest), 50)), evidence.may_suffice, support)


def evidence_for(
    one: Profile, other: Profile, names: tuple[Spellings, Spellings], crowd: Crowd
) -> PairEvidence:
    naming, vaguer = _naming(*names)
    coauthors = [max(bits - _ANYONES, 1) for bits in one.shared_coauthors(other)]
    possible = min(len(one.coauthors), len(other.coauthors))
    institution = not one.institutions.isdisjoint(other.institutions)
    country = not one.countries.isdisjoint(other.countries)
    here, there = one.subject.weights, other.subject.weights
    words = [min(here[key], 1) * min(there[key], 1) * crowd.rarity(key) for key in here.keys() & there.keys()]
    shared = Shared(
        coauthors=log1p(sum(coauthors)),
        rarest_coauthor=sqrt(max(coauthors, default=0)),
        share_of_coauthors=sqrt(len(coauthors) / max(possible, 1)),
        institution=institution,
        address=one.address.cosine(other.address),
        citations=log1p(_citations(one, other)),
        references=log1p(len(one.references & other.references)),
        subject=sqrt(one.subject.cosine(other.subject)),
        rare_words=log1p(fsum(words)),
        venues=sqrt(one.venues.cosine(other.venues)),
        venue_words=sqrt(one.venue_words.cosine(other.venue_words)),
    )
    first, second = one.years, other.years
    silence = max(0, min(first) - max(second), min(second) - max(first)) if first and second else 0
    circumstances = Circumstances(
        same_country=country,
        other_country=bool(one.countries and other.countries) and not country,
        other_institutions=bool(one.institutions and other.institutions) and not institution,
        other_coauthors=0 if coauthors else log1p(possible),
        silent_decades=silence / 10,
        fewer_papers=log(min(one.size, other.size)),
        more_papers=log(max(one.size, other.size)),
        diversity=crowd.diversity(vaguer),
    )
    return PairEvidence(shared, circumstances, naming)


def in_common(one: Profile, other: Profile) -> tuple[tuple[str, int], ...]:
    """How many things of each kind two profiles share, to show a user."""
    counts = {
        "co-author": len(one.shared_coauthors(other)),
        "institution": len(one.institutions & other.institutions),
        "self-citation": _citations(one, other),
        "reference": len(one.references & other.references),
        "venue": len(one.venues.weights.keys() & other.venues.weights.keys()),
        "word": len(one.subject.weights.keys() & other.subject.weights.keys()),
    }
    return tuple((kind, count) for kind, count in counts.items() if count)


def _citations(one: Profile, other: Profile) -> int:
    return len(one.references & other.papers) + len(other.references & one.papers)


@lru_cache(maxsize=10_000)
def _naming(ones: Spellings, others: Spellings) -> tuple[NameEvidence, Spelling]:
    """Of the two spellings that agree in most, what they agree in, and the vaguer one."""
    alike = [(one, other) for one in ones for other in others if likeness(one, other)]
    pairs = alike or [(one, other) for one in ones for other in others]
    given, vaguer, fit = max((*_agreement(*pair), likeness(*pair)) for pair in pairs)
    bits = rarity.surname_bits(vaguer) + given
    pinyin = vaguer.chinese and not vaguer.characters
    return NameEvidence(min(bits, _RARE), pinyin, vaguer.initials_only, fit < Likeness.FITTING), vaguer


def _agreement(one: Spelling, other: Spelling) -> tuple[int, Spelling]:
    vaguer = min(one, other, key=lambda name: (name.fullness, name))
    if not vaguer.chinese and one.block == other.block:
        both = tuple(
            min(pair, key=lambda word: (len(word), word))
            for pair in zip(one.given, other.given, strict=False)
        )
        return rarity.given_bits(vaguer._replace(given=both)), vaguer
    return rarity.given_bits(vaguer), vaguer
