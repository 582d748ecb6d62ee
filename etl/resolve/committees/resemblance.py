"""Which names may be one institution's, though they have two nodes. It decides conflicts, and merges nothing.

Where ROR and your tables lack an affiliation, a name that is nearly like it gives a conflict that is not
`certain`. That covers a slip, an abbreviation or an acronym, and an added legal form, department or town. Two
towns or subjects are never taken for a slip, and names in two countries are never alike. No spelling shows a
translation or a former name, so give those as `other_names` in an `institutions` table.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from anyascii import anyascii
from rapidfuzz.distance import OSA, LCSseq

from collegium.countries import country_code
from collegium.etl.resolve.institutions import geography
from collegium.etl.resolve.institutions.keys import ASIDE, in_country
from collegium.etl.resolve.institutions.registry import signature
from collegium.etl.resolve.institutions.vocabulary import (
    DEPARTMENT,
    LEGAL_FORMS,
    MODIFIERS,
    Word,
    is_general,
    words_in,
)
from collegium.text import has_han, simplified

MOST_BEARERS = 100  # a word that more names have says nothing, and comparing them all would take long
_PARTS = DEPARTMENT | {"lab", "team", "off", "campus", "branch"}
_CHINESE_FORM = re.compile(r"(?:科技|技术|集团|控股|股份|有限|责任|公司)+$")
_CHINESE_KIND = re.compile(r"(?:大学|学院|医院|研究[院所]|中心|实验室|博物[馆院])$")
Words = Sequence[Word]
Likeness = Callable[[Word, Word], bool]


class Naming(NamedTuple):
    """One name of an institution."""

    key: str  # by which the conflict rules know it
    name: str
    country: str | None = None
    known: bool = False  # to ROR or a table


def alike_keys(namings: Collection[Naming]) -> dict[str, list[str]]:
    """For each key, the others that it may stand for. Two that are both known are two."""
    blocks = defaultdict(list)
    for naming in namings:
        own = _words(naming.name)
        for block in {*chain(*map(_blocks, own)), *_outline(own), f"^{_initials(own)}"}:
            blocks[block].append(naming)
    found = defaultdict(set)
    for one in (naming for naming in namings if not naming.known and _words(naming.name)):
        own, country = _words(one.name), _country(one)
        sought = {*chain(*map(_blocks, _distinctive(own) or own)), *_outline(own)}
        sought |= {f"^{_letters(own)}", f"={_initials(own)}"}  # as an acronym, and its own acronym
        for other in {*chain(*(blocks[block] for block in sought if len(blocks[block]) <= MOST_BEARERS))}:
            if one.key != other.key and in_country(country, _country(other)) and _are_alike(one, other):
                found[one.key].add(other.key)
                found[other.key].add(one.key)
    return {key: sorted(others) for key, others in found.items()}


@lru_cache(maxsize=100_000)
def _country(naming: Naming) -> str | None:
    """A "Norvale University Australia" says its own."""
    *name, last = _words(naming.name) or [Word("", "", "")]
    named = len(last.spelled) > 3 and any(word.term == "univ" for word in name) and country_code(last.spelled)
    return naming.country or named or None


def _are_alike(one: Naming, other: Naming) -> bool:
    ours, theirs = _words(one.name), _words(other.name)
    if not (ours and theirs):
        return False
    if has_han(one.name) or has_han(other.name):
        return _alike_in_chinese(*sorted(map(_letters, (ours, theirs)), key=len))
    shared, ours_alone, theirs_alone = _paired(ours, theirs, _is_same, _is_slip)
    name, shortened = _distinctive(shared), _abbreviates if other.known else _either_abbreviates
    if len(ours) > 1 and len(theirs) > 1:  # a name of one word is no abbreviation
        more, ours_alone, theirs_alone = _paired(ours_alone, theirs_alone, shortened)
        shared += more
    if _letters(ours_alone) == _letters(theirs_alone):  # "Deep Kiln" and "DeepKiln"
        return True
    if not shared:
        short, full = sorted((ours, theirs), key=len)
        return len(full) > 2 and _letters(short) == _initials(full)
    if not name:
        return False
    rests = sorted((ours_alone, theirs_alone), key=lambda rest: len(_letters(rest)))
    letters = _letters(rests[0])  # such as the TU of "TU Leeds"
    if len(rests[0]) == 1 and letters.isalpha() and sorted(letters) == sorted(_initials(rests[1])):
        return True
    if len(name) == len(shared) and _is_place(name):  # "Leeds" is not all that is named after it
        return False
    if rests[0]:
        return not _is_place(name) and _is_a_part(ours_alone, ours) and _is_a_part(theirs_alone, theirs)
    full = max(ours, theirs, key=len)
    return _is_a_part(rests[1], full) or _only_adds(rests[1], shared, full)


def _paired(ours: Words, theirs: Words, *likenesses: Likeness) -> tuple[list[Word], list[Word], list[Word]]:
    """The words that two names share, and those of each alone."""
    shared, alone, others = [], list(ours), list(theirs)
    for alike in likenesses:
        for word in list(alone):
            if match := next((other for other in others if alike(word, other)), None):
                shared.append(max(word, match, key=lambda one: (is_general([one.term]), len(one.spelled))))
                alone.remove(word)
                others.remove(match)
    return shared, alone, others


def _is_same(one: Word, other: Word) -> bool:
    return one.term == other.term


@lru_cache(maxsize=200_000)
def _is_slip(one: Word, other: Word) -> bool:
    short, full = sorted((one.spelled, other.spelled), key=len)
    most = 2 if len(short) > 8 else 1 if len(full) > 4 or sorted(short) == sorted(full) else 0
    if len(short) < 4 or not short.isalpha() or OSA.distance(short, full, score_cutoff=most) > most:
        return False
    return not all(is_general([word.term]) or _is_place([word]) for word in (one, other))


def _abbreviates(short: Word, full: Word) -> bool:
    """As "Robot" is of "Robotics", and "Mfg" of "Manufacturing"."""
    few, all_letters = short.spelled, full.spelled
    if len(few) < 3 or few[0] != all_letters[0] or not few.isalpha():
        return False
    contracted = not re.search("[aeiouy]", few[1:]) and LCSseq.similarity(few, all_letters) == len(few)
    return contracted or (all_letters.startswith(few) and not (_is_place([short]) and _is_place([full])))


def _either_abbreviates(one: Word, other: Word) -> bool:
    return _abbreviates(one, other) or _abbreviates(other, one)


def _is_a_part(added: Words, full: Words) -> bool:
    found = {word.term for word in added}
    return _is_at_an_end(added, full) and bool(found & _PARTS) and not found & {"univ", "inst", "coll"}


def _is_at_an_end(added: Words, full: Words) -> bool:
    """A word in the middle makes another name, as in "Academy of Social Sciences"."""
    return tuple(added) in (full[: len(added)], full[-len(added) :])


def _only_adds(added: Words, shared: Words, full: Words) -> bool:
    """Whether the longer may be the shorter in full, unlike "Northern X" or "X Medical University"."""
    if _is_place(_distinctive(shared)) or (full[0] in added and full[0].term in MODIFIERS):
        return False
    if _is_place(added) or any(word.term == "univ" for word in shared):
        return _is_place(added)
    return _is_at_an_end(added, full) and (full[-1] in added or is_general(word.term for word in added))


def _alike_in_chinese(short: str, full: str) -> bool:
    """The same sounds, a name with additions, or an abbreviation such as 北理工."""
    if not (has_han(short) and has_han(full)) or len(short) < 2:
        return False
    if anyascii(short) == anyascii(full):
        return True
    if geography.is_settlement(anyascii(_CHINESE_KIND.sub("", short)) or "0") and short[-2:] != "大学":
        return False
    if _CHINESE_KIND.search(short):
        return full.startswith(short)
    in_order = short[0] == full[0] and LCSseq.similarity(short, full) == len(short)
    return short in full or (len(short) > 2 and in_order)


@lru_cache(maxsize=100_000)
def _words(name: str) -> tuple[Word, ...]:
    """Without a legal form. A note in brackets counts only where it tells one "City Museum" from another."""
    bare = ASIDE.sub(" ", name)
    if has_han(bare):
        text = "".join(word.spelled for word in words_in(simplified(bare)))
        return (Word(text := _CHINESE_FORM.sub("", text) or text, text, ""),)
    found = words_in(bare if _distinctive(words_in(bare)) else name)
    return tuple(word for word in found if word.spelled not in LEGAL_FORMS) or found


def _blocks(word: Word) -> Iterator[str]:
    """Two words that are alike have one of these in common."""
    text = word.spelled
    if has_han(text):
        yield from (anyascii(text), text[:1] + text[-1:], *(text[at : at + 2] for at in range(len(text) - 1)))
    else:
        start = text[:6]
        yield from (word.term, start[:5], *(start[:at] + start[at + 1 :] for at in range(len(start))))


def _outline(name: Words) -> tuple[str, str]:
    """What a name keeps if its words are run together, and if they are all cut short."""
    return f"={_letters(name)}", f"~{signature(word.spelled for word in name)}"


def _distinctive(name: Words) -> list[Word]:
    return [word for word in name if not is_general([word.term])]


def _is_place(name: Words) -> bool:
    return geography.is_settlement(" ".join(word.spelled for word in name))


def _letters(name: Words) -> str:
    return "".join(word.spelled for word in name)


def _initials(name: Words) -> str:
    return "".join(word.spelled[0] for word in name)
