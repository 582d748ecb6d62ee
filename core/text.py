"""Normalise text, so that different spellings of a name or a title compare equal."""

import hashlib
import re
import sys
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from anyascii import anyascii

HAN = "\u3400-\u9fff\U00020000-\U000323af"
_HAS_HAN = re.compile(f"[{HAN}]")
_OTHER_SCRIPTS = re.compile(f"[^\x00-\x7f{HAN}]+")
_UNPRINTABLE = re.compile(
    "\x1b\\[[0-9;]*[A-Za-z]|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\ud800-\udfff\ufeff]"
)
_PIECE = re.compile(r".{1,500}(?:\s|\Z)|.{1,500}", re.S)
_WORD = re.compile(f"[a-z0-9{HAN}]+")


def tidy(text: str) -> str:
    """One line of printable text."""
    return " ".join(_UNPRINTABLE.sub("", text).split())


def normalized(text: str) -> str:
    """Unicode's form NFKC. A long run of accents takes quadratic time, so a long text goes in pieces."""
    pieces = _PIECE.findall(text) if len(text) > 500 and not text.isascii() else [text]
    return "".join([unicodedata.normalize("NFKC", piece) for piece in pieces])


def has_han(text: str) -> bool:
    return bool(_HAS_HAN.search(text))


def simplified(text: str) -> str:
    return str(_simplifier().convert(text)) if has_han(text) else text


def fold(text: str) -> str:
    """Lower case, with Chinese simplified and every other script in plain ASCII."""
    if not text.isascii():
        text = normalized(_UNPRINTABLE.sub("", text))
        text = _OTHER_SCRIPTS.sub(lambda run: anyascii(run[0]), simplified(text))
    return text.lower()


def words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def slug(name: str) -> str:
    """The id that a name stands for."""
    return "-".join(words(name.replace("&", " and "))) or name


def fingerprint(*parts: object) -> str:
    return hashlib.blake2b("\t".join(map(str, parts)).encode(), digest_size=10).hexdigest()


@cache
def _simplifier() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")


def interned(texts: Iterable[str] | None) -> tuple[str, ...]:
    """Keep one copy of texts that recur in millions of records, to spare memory."""
    return tuple(map(sys.intern, texts or ()))


def word_lists(module_file: str, name: str) -> dict[str, Any]:
    """Read the TOML file of this name that lies beside a module."""
    return tomllib.loads(Path(module_file).with_name(name).read_text(encoding="utf-8"))


def places_of(texts: Iterable[str]) -> dict[str, int]:
    """Number the different texts from 0, in the order in which they first occur."""
    return {text: place for place, text in enumerate(dict.fromkeys(texts))}
