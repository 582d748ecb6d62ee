"""Find the works that references name, where they are written out as text."""

import re
from collections import defaultdict

from collegium.ml.works import GroupedWorks
from collegium.text import words

_DOI = re.compile(
    r"10\.\d{4,9}/\s?(?:[^\s\"{}，。；]"
    r"|(?! 10\.\d{4,9}/| http)(?:(?<=[/_-]) (?=\w)|(?<=[a-z\d]\.) (?=[a-z]*\.?\d+\.\d)))+",
    re.I,
)
OPENING = 24  # bytes: some four words, or eight Chinese characters


def dois_in(text: str) -> list[str]:
    """A line of a PDF can end inside a DOI, which leaves a space there."""
    found = (match[0].replace(" ", "").lower().rstrip(".,;:]>") for match in _DOI.finditer(text))
    return [doi.rstrip(").") if doi.count(")") > doi.count("(") else doi for doi in found]


class Titles:
    """Finds papers by their whole titles, whatever the style of citation and the line breaks."""

    def __init__(self, works: GroupedWorks) -> None:
        self.ids = set(works.ids)
        self._by_opening: dict[bytes, list[tuple[bytes, str]]] = defaultdict(list)
        for key, title in zip(works.ids, works.titles, strict=True):
            # A short title could be any phrase, or a journal's name.
            if len(letters := _letters(title)) >= OPENING + 9:
                self._by_opening[letters[:OPENING]].append((letters, key))

    def named_in(self, text: str) -> list[str]:
        letters = _letters(text)
        return [
            key
            for start in range(len(letters))
            for title, key in self._by_opening.get(letters[start : start + OPENING], ())
            if letters.startswith(title, start)
        ]


def _letters(text: str) -> bytes:
    return "".join(words(text)).encode()
