"""People's names, in the forms that bylines use."""

import re
import tomllib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from anyascii import anyascii

from collegium.text import has_han, words

SURNAMES = tomllib.loads(Path(__file__).with_name("surnames.toml").read_text(encoding="utf-8"))
PARTICLES = set("al ben bin da das de del della den der di dos du el la le ten ter van von".split())
_NOT_NAMES = re.compile(r"^(?:(?:dr|prof|professor|mr|mrs|ms)\.? +)+|,? (?:jr|sr|ii|iii|phd)\.?(?=,|$)", re.I)
_MARKS = re.compile(r"(?<=[^\W\d]{2})(?: ?(?:副?教授|副?研究员|博士|院士|老师)|[*†]+)$")


class Name(NamedTuple):
    surname: str
    given: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.surname},{' '.join(self.given)}"

    @property
    def block(self) -> str:
        """Surname and first initial: the start of the key of every name that could be the same person's."""
        return self.key[: len(self.surname) + 2]

    @property
    def fullness(self) -> int:
        return sum(map(len, self.given))

    def fits(self, other: "Name") -> bool:
        """Whether one could be a shorter form of the other, as "M. C." and "Mary" are of "Mary Clare"."""
        return self.block == other.block and (
            "".join(self.given) == "".join(other.given)
            or all(a == b or a[0] == b or a == b[0] for a, b in zip(self.given, other.given, strict=False))
        )


@lru_cache(maxsize=100_000)
def parse_name(text: str) -> Name:
    """Read "Smith, John A.", "John A. Smith", "SMITH, JA", "Smith JA" or a Chinese name."""
    surname, given = name_words(text)
    return Name("".join(surname) or text, tuple(given))


def name_words(text: str) -> tuple[list[str], list[str]]:
    """Return the words of the surname, and the given names. A name in Chinese characters is all surname."""
    text = _NOT_NAMES.sub("", _MARKS.sub("", text.strip()))
    if has_han(text):
        return words(text), []
    surname, comma, given = text.partition(",")
    if not comma:
        parts = text.split()
        if len(parts) > 1 and _is_initials(parts[-1].replace(".", "")) and not text.isupper():
            surname, given = " ".join(parts[:-1]), parts[-1]
        else:
            start = next((i for i, part in enumerate(parts) if i and part.lower() in PARTICLES), -1)
            surname, given = " ".join(parts[start:]), " ".join(parts[:start])
    spelled = " ".join(" ".join(part) if _is_initials(part) else part for part in given.split())
    return words(surname), words(spelled)


def name_keys(text: str) -> list[str]:
    """Loose keys, for keeping people from their own papers. Two spellings of a name share one of them.

    Order, spacing, middle names, umlauts and footnote numbers make no difference, and Chinese is in pinyin.
    """
    name = parse_name(text)
    keys = (_loose("".join(given) + name.surname) for given in (name.given, name.given[:1]))
    return list(dict.fromkeys(keys))


def initialled_key(text: str) -> str:
    """The key of "K. Marsh", for "Karl Marsh"."""
    name = parse_name(text)
    return _loose("".join(name.given)[:1] + name.surname)


def _loose(letters: str) -> str:
    plain = re.sub(r"(?<=[aou])e|(?<=[a-z]{2})\d(?=$|[a-z])", "", anyascii(letters).lower())
    return min((plain[start:] + plain[:start] for start in range(len(plain))), default=letters)


def _is_initials(word: str) -> bool:
    # "FPS" is initials, but "IAN" is a name.
    return word.isupper() and (len(word) <= 2 or (len(word) <= 4 and not set(word) & set("AEIOUY")))
