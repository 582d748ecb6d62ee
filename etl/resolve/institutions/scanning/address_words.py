"""An address as words in parts, and what stands beside a span of them: towns, countries and capitals."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from collegium.countries import country_code
from collegium.etl.resolve.institutions import geography
from collegium.etl.resolve.institutions import vocabulary as kinds
from collegium.etl.resolve.institutions.registry import (
    Organisation,
    OrganisationName,
)
from collegium.etl.resolve.institutions.vocabulary import Word, words_in
from collegium.text import words

MOST_WORDS = 200  # of an address
_BETWEEN_PARTS = re.compile(r"[,，、;；:：()（）\[\]|!]| [-–—] |(?<=\w\w) ?/ ?(?=\w\w)")
_CAPITALS = re.compile(r"\b(?:[a-z]*[A-Z][.&]?){2,}[a-z]?(?![a-z])")


@dataclass(frozen=True)
class NameSpan:
    """The words from `start` to before `end` are this name."""

    start: int
    end: int
    name: OrganisationName
    in_order: bool
    in_full: bool
    in_town: bool
    in_country: bool

    @property
    def organisation(self) -> Organisation:
        return self.name.organisation

    @property
    def is_familiar(self) -> bool:
        return not self.organisation.ror


class AddressWords:
    def __init__(self, text: str, countries: Sequence[str] = ()) -> None:
        """`countries` are those of the byline, which count if the text gives none."""
        self.text, self._given = text, countries
        self.parts = [part.strip(" .") for part in _BETWEEN_PARTS.split(text) if words_in(part.strip(" ."))]
        numbered = [(word, at) for at, part in enumerate(self.parts) for word in words_in(part)][:MOST_WORDS]
        self.words = [word for word, _ in numbered]
        self.part_of = [at for _, at in numbered]
        self.terms = tuple(word.term for word in self.words)

    def is_whole_part(self, span: NameSpan) -> bool:
        return not self.head(span) and not self.tail(span)

    @cached_property
    def countries(self) -> dict[int, str]:
        """The countries that it names, by the place of their first word."""
        found = {}
        for end in range(1, len(self.words) + 1):
            last = end == len(self.words)
            if last or self.part_of[end] != self.part_of[end - 1] or self.words[end].link == "and":
                first = self.part_of.index(self.part_of[end - 1])
                for start in range(max(first, end - 4), end):
                    name = geography.without_postcode(" ".join(w.spelled for w in self.words[start:end]))
                    if (len(name) > 2 or name in ("uk", "us")) and (code := country_code(name)):
                        if start == first or self.words[start - 1].spelled not in kinds.MODIFIERS:
                            found[start] = code
                        break
        if len(self.parts) > 1 and (code := geography.country_in(self.parts[-1])):
            found.setdefault(self.part_of.index(self.part_of[-1]), code)
        return found

    def head(self, span: NameSpan) -> list[Word]:
        return self.words[self.part_of.index(self.part_of[span.start]) : span.start]

    def tail(self, span: NameSpan) -> list[Word]:
        part = self.part_of[span.end - 1]
        return self.words[span.end : self.part_of.index(part) + self.part_of.count(part)]

    def has(self, town: tuple[str, ...], start: int, end: int) -> bool:
        """Whether the town stands outside these words, and is not a part of another name."""
        size = len(town)
        return bool(town) and any(
            self.terms[at : at + size] == town and not start - size < at < end
            for at, term in enumerate(self.terms)
            if term == town[0]
        )

    def countries_beside(self, start: int, end: int) -> Sequence[str]:
        found = [
            code
            for at, code in self.countries.items()
            if at >= end and (self.words[at].link in ("", "in") or self.part_of[at] != self.part_of[at - 1])
        ]
        return [*found, *(["US"] if "GE" in found else [])] or self._given  # Georgia is a state too

    def names_a_town(self, span: NameSpan) -> bool:
        before = self.parts[:1] if self.part_of[span.start] == 1 else []
        return any(map(geography.is_town, before + self.parts[self.part_of[span.end - 1] + 1 :]))

    def are_capitals(self, start: int, count: int) -> bool:
        """Whether these words are written as acronyms are. The II of Toulouse II is none."""
        found = self.words[start : start + count]
        return all(word.spelled in self._capitals and not word.term.isdigit() for word in found)

    def may_be_acronym(self, at: int) -> bool:
        part = self.parts[self.part_of[at]]
        if len(words_in(part)) == 1:
            is_place = (
                geography.is_settlement(part) if at or not part.isupper() else geography.country_in(part)
            )
            return not is_place
        return self.are_capitals(at, 1)

    @cached_property
    def _capitals(self) -> set[str]:
        found = [] if self.text.isupper() else _CAPITALS.findall(self.text)
        return {"".join(words(word)) for word in found} - {"ix", "xi", "xii", "xiii"}
