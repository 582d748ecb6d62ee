"""Find the spans of a free text that could be someone's address, ORCID or name."""

import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from collegium.etl.resolve.authors.mentions import ERASED
from collegium.text import HAN, simplified

ADDRESS = re.compile(r"(?<![\w.+'-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)+", re.ASCII)
MOST_WORDS = 4  # of a name, and characters of a Chinese one
SHORT_TEXT = 300  # past it, only a capital begins a name, since trying every word of an abstract is slow
_ORCID = re.compile(r"\b(?:\d{4}-){3}\d{3}[\dX]\b", re.I)
_WORD = re.compile(rf"[^\W\d_{HAN}]+")
_WITHIN_A_NAME = re.compile(r"[ ,._'’-]{1,2}")
_CHINESE = re.compile(f"[{HAN}]{{2,}}")


class Span(NamedTuple):
    start: int
    end: int
    kind: Literal["email", "orcid", "name", "characters"]
    value: str


def spans(text: str) -> Iterator[Span]:
    """Addresses and ORCIDs come first, and short names before longer ones."""
    yield from (Span(*found.span(), "email", found[0].lower()) for found in ADDRESS.finditer(text))
    yield from (Span(*found.span(), "orcid", found[0].upper()) for found in _ORCID.finditer(text))
    words = [*_WORD.finditer(text)]
    for count in range(2, MOST_WORDS + 1):
        yield from _names(text, words, count)
        for run in _CHINESE.finditer(text):
            plain = simplified(run[0])
            for at in range(len(plain) - count + 1):
                yield Span(run.start() + at, run.start() + at + count, "characters", plain[at : at + count])


def blanked(text: str, is_theirs: Callable[[Span], bool]) -> str:
    found: list[Span] = []
    for new in filter(is_theirs, spans(text)):
        if all(new.end <= old.start or old.end <= new.start for old in found):
            found.append(new)
    for start, end, *_ in sorted(found, reverse=True):
        text = text[:start] + ERASED + text[end:]
    return text


def _names(text: str, words: list[re.Match[str]], count: int) -> Iterator[Span]:
    """Read each run of `count` words as a name, both with the surname last and with it first."""
    for at in range(len(words) - count + 1):
        first, *rest = run = words[at : at + count]
        if len(text) > SHORT_TEXT and not (first[0][0].isupper() and rest[-1][0][0].isupper()):
            continue
        gaps = [text[one.end() : other.start()] for one, other in zip(run, rest, strict=False)]
        if all(map(_WITHIN_A_NAME.fullmatch, gaps)):
            span = first.start(), rest[-1].end()
            yield Span(*span, "name", text[slice(*span)].replace("_", " ").title())
            yield Span(*span, "name", " ".join(word[0] for word in run).title())
            yield Span(*span, "name", f"{first[0]}, {' '.join(word[0] for word in rest)}".title())
