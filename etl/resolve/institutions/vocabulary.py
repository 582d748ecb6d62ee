"""The words of institutions' names in their short spellings, and what kind of body each suggests."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from rapidfuzz.distance import OSA

from collegium.text import fold, has_han, words


def facts(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


_WORDS = facts("words")
_SHORT = {word: short for short, spellings in _WORDS["short"].items() for word in spellings.split()}
_STEM = re.compile("|".join([r"\w+ol(?=og)", *_WORDS["stems"].split()]))
_IGNORED = set(_WORDS["ignored"].split())
_JOINED = re.compile(
    r"(?<=\w)['`](?=s\b|an\b|i\b)|(?<=jiao) (?=tong)|(?<=\b\w)\.(?=\w\b)|(?<=\b\w) ?& ?(?=\w\b)"
)

_SPACED_INITIALS = re.compile(r"(?<=\b\w\.) (?=\w\.)")
_EAST = re.compile(r"(?:^|(?<=Univ )|(?<=UNIV )|(?<=Middle ))E ")
_AFTER_A_UNIVERSITY = re.compile(r"(?<=..大学)(?!.?大学)[和与及]?|(?<=.科学院)(?!.?大学)|(?<=中科院)")
_TYPED = {word: short for short, spellings in _WORDS["typed"].items() for word in spellings.split()}

COMPANY_FORMS = set(_WORDS["company_forms"].split())
LEGAL_FORMS = COMPANY_FORMS | set(_WORDS["other_legal_forms"].split())
_IN_ONE_TOWN = set(_WORDS["kinds"]["in_one_town"].split())
DEPARTMENT, UNIT, ORGANISATION, STREET, SUBJECT, NATIONAL, _LOCAL = (
    set(_WORDS["kinds"][kind].split())
    for kind in ("department", "unit", "organisation", "street", "subject", "national", "local")
)
_COMMON = DEPARTMENT | UNIT | ORGANISATION | SUBJECT | NATIONAL | _LOCAL | {"univ"}
_GENERAL = _COMMON | set(_WORDS["kinds"]["general"].split())
MODIFIERS = set(_WORDS["modifiers"].split())


class Word(NamedTuple):
    spelled: str
    term: str
    link: str  # the small word before it, such as "of"


@lru_cache(maxsize=200_000)
def terms(text: str) -> tuple[str, ...]:
    """ "The University of St. Andrews" as univ, st, andrews. A last letter counts, as in "Lab A"."""
    found = words(_JOINED.sub("", fold(text)))
    kept = [word for word in found[:-1] if word not in _IGNORED]
    kept += [word for word in found[-1:] if len(word) == 1 or word not in _IGNORED]
    return tuple(map(_shortened, kept))


def is_common(name: tuple[str, ...]) -> bool:
    """Whether many places can have a body of this name, as they have an "Institute of Archaeology"."""
    return _COMMON.issuperset(name)


def is_general(name: Iterable[str]) -> bool:
    """As `is_common`, with more words. Its own are fixed, since erasures hold hashes of its keys."""
    return _GENERAL.issuperset(name)


def is_in_one_town(name: Sequence[str]) -> bool:
    """Whether a body of this name in another town is another body, as with "St John's College"."""
    return not _IN_ONE_TOWN.isdisjoint(name) and NATIONAL.isdisjoint(name) and "univ" not in name


@lru_cache(maxsize=200_000)
def words_in(text: str) -> tuple[Word, ...]:
    """The words of a text as the registry's names are compared with it."""
    plain = _SPACED_INITIALS.sub("", fold(_EAST.sub("East ", text)).replace("-", " "))
    if has_han(plain):
        plain = _AFTER_A_UNIVERSITY.sub(" ", plain)
    found, link = [], ""
    for word in words(_JOINED.sub("", plain).replace("&", " and ")):
        if word in _IGNORED:
            link = link or word
        else:
            found.append(Word(word, _typed(word), link))
            link = ""
    if len(link) == 1 and found:  # as in "Lab A"
        found.append(Word(link, link, ""))
    return tuple(found)


def _typed(word: str) -> str:
    is_university = word.startswith("univ") and OSA.distance(word, "university") <= 2
    return _TYPED.get(word) or ("univ" if is_university else _shortened(word))


def _shortened(word: str) -> str:
    return _SHORT.get(word) or (stem[0] if (stem := _STEM.match(word)) else word)
