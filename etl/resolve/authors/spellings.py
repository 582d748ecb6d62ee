"""How alike two people's names are, and how many people could bear one."""

import re
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from nicknames import NickNamer
from rapidfuzz.distance import OSA

from collegium.etl.resolve.authors import pinyin
from collegium.etl.resolve.authors.names import PARTICLES, SURNAMES, name_words
from collegium.text import has_han

_LINKING_WORDS = PARTICLES | {"las", "los", "do", "st"}
_nicknames = cache(NickNamer)
_UMLAUT = re.compile(r"(?<=[aou])e(?=.)")
_KOREAN_AND_VIETNAMESE = set(SURNAMES["korean_and_vietnamese"].split())
_COMMON_SURNAMES = _KOREAN_AND_VIETNAMESE | set(SURNAMES["common"].split())


class Likeness(IntEnum):
    DIFFERENT = 0
    LOOSE = 1  # a nickname, a slip, another order, or a surname cut short
    FITTING = 2  # the same, or one a shorter form of the other


class Spelling(NamedTuple):
    """A name without accents, with its particles apart, and in pinyin if it is Chinese."""

    family: tuple[str, ...]
    given: tuple[str, ...]
    chinese: bool = False
    characters: str = ""
    particles: str = ""

    @property
    def surname(self) -> str:
        return self.particles + "".join(self.family)

    @property
    def block(self) -> str:
        """The surname and first initial, which all names that fit this one share."""
        return f"{self.surname},{self.given[0][0] if self.given else ''}"

    @property
    def in_full(self) -> str:
        return f"{self.surname},{''.join(self.given)}"

    @property
    def bags(self) -> set[str]:
        """Keys that ignore the order of words, particles, and the second half of a double surname."""
        full = [word for word in self.given if len(word) > 1]
        if not full:
            return set()
        if self.chinese:
            return {" ".join(sorted([self.surname, "".join(full)]))}
        return {" ".join(sorted(bag)) for bag in ([*self.family, *full], [self.family[0], full[0]])}

    @property
    def keys(self) -> set[str]:
        """Every name that could be the same person's shares one of these keys."""
        return {self.block, *self.bags}

    @property
    def initials_only(self) -> bool:
        return all(len(word) == 1 for word in self.given)

    @property
    def fullness(self) -> int:
        return sum(map(len, self.given)) + len(self.characters)

    @property
    def commonness(self) -> int:
        """From 0, for a name that is likely one scholar's, to 4, for one that many thousands share."""
        if self.chinese:
            rarer = (not pinyin.is_common(self.surname)) + (len(self.given) > 1)
            return 3 - rarer + self.initials_only - bool(self.characters and rarer)
        if self.surname not in _COMMON_SURNAMES:
            return 0
        crowded = self.surname in _KOREAN_AND_VIETNAMESE
        if self.initials_only:
            return 2 + crowded - (len(self.given) > 1)
        return int(crowded or len(self.given) == 1)


Spellings = frozenset[Spelling]


@lru_cache(maxsize=500_000)
def spelling(name: str) -> Spelling:
    family, given = name_words(name)
    if has_han(name):
        characters = "".join(filter(has_han, family))
        if 2 <= len(characters) <= 4 and not re.search("[a-z]", characters):
            surname, syllables = pinyin.romanised(characters)
            return Spelling((surname,), syllables, True, characters)
    if len(family) == 1 and given and (chinese := pinyin.as_chinese(family[0], given)):
        return Spelling((chinese[0],), chinese[1], True)
    while len(given) > 1 and given[-1] in _LINKING_WORDS:  # "Berg, Jan van der"
        family.insert(0, given.pop())
    start = next((place for place, word in enumerate(family) if word not in _LINKING_WORDS), 0)
    given = given[:1] + [word for word in given[1:] if word not in _LINKING_WORDS]
    # Müller is also written Mueller.
    plain = tuple(_UMLAUT.sub("", word) for word in family[start:]) or (name,)
    return Spelling(plain, tuple(given), particles="".join(family[:start]))


@lru_cache(maxsize=500_000)
def likeness(one: Spelling, other: Spelling) -> Likeness:
    if one.characters and other.characters:
        return Likeness.FITTING if one.characters == other.characters else Likeness.DIFFERENT
    if one.block != other.block:
        same_words = {*one.family, *one.given} == {*other.family, *other.given}
        reordered = one.bags & other.bags and (same_words or _within(one, other) or _within(other, one))
        return Likeness.LOOSE if reordered else Likeness.DIFFERENT
    if "".join(one.given) == "".join(other.given):
        return Likeness.FITTING
    if one.chinese and other.chinese:
        # Xiao is not short for Xiaoming, and Xiaomin is no slip for it.
        short, full = sorted((one, other), key=lambda name: (not name.initials_only, len(name.given)))
        initials = "".join(word[0] for word in full.given)
        fits = short.initials_only and initials.startswith("".join(short.given))
        return Likeness.FITTING if fits else Likeness.DIFFERENT
    return _given_likeness(one.given, other.given)


def share_a_name(one: Spelling, other: Spelling) -> bool:
    """Whether more than initials ties their given names. Where the order is another, any word can."""
    if "".join(one.given) == "".join(other.given):
        return True
    first, second = ([word for word in name.given if len(word) > 1] for name in (one, other))
    reordered = one.surname != other.surname and bool(likeness(one, other))
    return reordered or any(_word_likeness(word, another) for word in first for another in second)


def _within(short: Spelling, full: Spelling) -> bool:
    return {word for word in (*short.family, *short.given) if len(word) > 1} <= {*full.family, *full.given}


def _given_likeness(one: tuple[str, ...], other: tuple[str, ...]) -> Likeness:
    short, full = sorted((one, other), key=len)
    if in_step := min(map(_word_likeness, short, full)):
        return in_step
    # A middle name can be left out, as in "John C." for "John A. C.".
    rest = iter(full[1:])
    found = all(any(_word_likeness(word, other) for other in rest) for word in short[1:])
    return Likeness.LOOSE if found and _word_likeness(short[0], full[0]) else Likeness.DIFFERENT


def _word_likeness(one: str, other: str) -> Likeness:
    short, full = sorted((_UMLAUT.sub("", one), _UMLAUT.sub("", other)), key=len)
    if short in (full, full[0]):
        return Likeness.FITTING
    slip = len(short) > 3 and OSA.distance(short, full, score_cutoff=2) <= 1 + (len(short) > 6)
    nickname = one in _nicknames().nicknames_of(other) or other in _nicknames().nicknames_of(one)
    return Likeness.LOOSE if full.startswith(short) or slip or nickname else Likeness.DIFFERENT
