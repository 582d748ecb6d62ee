"""How rare a name or a word is among scholars, in bits: one of 10 bits is borne by one in 1,024.

The counts are shipped, and are not taken from the user's graph, so one load never changes what another meant.
"""

import json
import re
from functools import cache, lru_cache
from pathlib import Path

import Stemmer

from collegium.etl.resolve.authors.spellings import Spelling
from collegium.text import HAN, fold

FILE = Path(__file__).with_name("rarity.json")
UNSEEN = {"surname": 18, "given": 14, "syllable": 12, "term": 13, "address": 11}  # and all that is rarer
INITIAL = 4  # of some twenty letters, which are not equally common
ONE_SYLLABLE = 2  # a quarter of Chinese given names have only one
_TERM = re.compile(f"[a-z][a-z0-9]{{1,40}}|(?=([{HAN}]{{2}}))")


def bits(kind: str, word: str) -> int:
    return _tables()[kind].get(word, UNSEEN[kind])


def surname_bits(name: Spelling) -> int:
    return bits("surname", name.surname)


@lru_cache(maxsize=200_000)
def given_bits(name: Spelling) -> int:
    """Of a given name with several words, each counts."""
    if name.chinese and not name.initials_only:
        return sum(bits("syllable", part) for part in syllables(name)) + ONE_SYLLABLE * (len(name.given) == 1)
    return sum(INITIAL if len(word) == 1 else bits("given", word) for word in name.given)


def syllables(name: Spelling) -> tuple[str, ...]:
    """Of a Chinese given name, in characters if it is written so."""
    return (*name.characters[-len(name.given) :],) if name.characters else name.given


def terms(text: str) -> list[str]:
    """Stems of words, and overlapping pairs of Chinese characters."""
    return [found[1] or _stem(found[0]) for found in _TERM.finditer(fold(text))]


@lru_cache(maxsize=200_000)
def _stem(word: str) -> str:
    return str(Stemmer.Stemmer("english").stemWord(word))  # a stemmer cannot be shared between threads


@cache
def _tables() -> dict[str, dict[str, int]]:
    stored: dict[str, dict[str, str]] = json.loads(FILE.read_text(encoding="utf-8"))
    return {
        kind: {word: int(step) for step, words in steps.items() for word in words.split()}
        for kind, steps in stored.items()
    }
