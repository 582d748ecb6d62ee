"""Take an erased person's name out of reference lists, and keep the citations that the references stand for.

A key such as "lee|2004|35|768" becomes "[erased]|2004|35|768", which is also the key of their paper.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from collegium.etl.ledger.erase.clues import NEEDED, SOME, clues_of, weight
from collegium.etl.ledger.erase.marks import NOWHERE, Erasure
from collegium.etl.ledger.erase.people_in_cells import mentions_in
from collegium.etl.ledger.erase.people_in_text import blanked, spans
from collegium.etl.resolve.authors.mentions import ERASED, Mention
from collegium.etl.resolve.authors.spellings import Spelling, spelling
from collegium.etl.resolve.papers.citation_keys import can_hold_a_name, hashed, name_and_year
from collegium.tables.cells import Reference
from collegium.tables.records import Paper, Submission
from collegium.text import has_han, words


def leads(record: Paper | Submission) -> Iterator[str]:
    """The parts of a reference list that can hold a surname. `ledger/erase/leads` finds the same."""
    for reference in (*record.references, *(record.retracts if isinstance(record, Paper) else ())):
        yield from (key.partition("|")[0] for key in reference if can_hold_a_name(key))
    if isinstance(record, Paper):
        yield from (cited.partition(",")[0] for cited in record.cited_authors)


def has_their_surname(lead: str, erasure: Erasure) -> bool:
    """A quick first test, for a search through millions."""
    if has_han(lead) and any(erasure.has("characters", span.value) for span in spans(lead)):
        return True
    return any(erasure.has_surname(_as_surname(word).surname) for word in {*words(lead), lead} if word)


class ReferenceList:
    """What a record cites, without one erased person."""

    def __init__(self, record: Paper | Submission, erasure: Erasure, conference: str | None) -> None:
        self._record, self._erasure = record, erasure
        self._byline = mentions_in(record, "authors", conference)

    def kept(self, column: str) -> list[Any]:
        if column == "cited_authors":
            return [cited for cited, theirs in self._cited_authors.items() if not theirs]
        scrub = self._scrub_withdrawn if column == "retracts" else self._scrub
        return [*dict.fromkeys(map(scrub, getattr(self._record, column)))]

    def _scrub(self, reference: Reference) -> Reference:
        """Where their name is only inferred, a hash stands by, so that a namesake still gets the citation."""
        known = self._is_known(reference)
        key, fallback = (self._without_name(text, known=known) for text in reference)
        if known and "|" in f"{key}{fallback}":
            return Reference(key, fallback)
        if fallback != reference.fallback:
            return Reference(key, hashed(reference.fallback))
        return reference if key == reference.key else Reference(key, fallback or hashed(reference.key))

    def _scrub_withdrawn(self, reference: Reference) -> Reference:
        """A notice of retraction has the byline of the work that it withdraws."""
        first = any(mention.position == 1 for mention in self._own)
        return Reference(
            *(self._without_name(key, known=first or self._is_known(reference)) for key in reference)
        )

    def _without_name(self, key: str, *, known: bool) -> str:
        lead, bar, rest = key.partition("|")
        if not (can_hold_a_name(key) and has_their_surname(lead, self._erasure)):
            return key
        if not bar:  # it is a reference as someone typed it
            return blanked(key, lambda span: span.kind in ("name", "characters") and self._means(span.value))
        return f"{ERASED}|{rest}" if known or self._leads(lead, rest.partition("|")[0]) else key

    def _leads(self, surname: str, year: str) -> bool:
        """Whether they are a work's first author. A surname alone needs the cited authors to tell."""
        if has_han(surname):
            return self._means(surname)
        name = _as_surname(surname)
        if verdicts := self._verdicts.get((name.surname, year)):
            return all(verdicts)
        return self._is_close and not (name.chinese or name.commonness)

    def _means(self, text: str) -> bool:
        """A name that others may bear is theirs only in a list that is close to them."""
        name, erasure = spelling(text), self._erasure
        if not erasure.fits(name):
            return False
        if self._is_close:
            return True
        if erasure.has("shared", name.characters or name.in_full):
            return False
        if name.fullness > 1 and not NEEDED[name.commonness]:
            return True
        clues = clues_of(Mention(self._byline[0].work if self._byline else NOWHERE, 1, text))
        return weight(clue for clue in clues if erasure.has("clue", *clue)) >= SOME

    def _is_known(self, reference: Reference) -> bool:
        return any(self._erasure.has("first author", key) for key in reference)

    @cached_property
    def _own(self) -> list[Mention]:
        return [*filter(self._erasure.covers, self._byline)]

    @cached_property
    def _is_close(self) -> bool:
        """Whether they wrote the list, or it cites a work that is known to be theirs."""
        return bool(self._own) or any(map(self._is_known, self._record.references))

    @cached_property
    def _cited_authors(self) -> dict[str, bool]:
        """Whether each is them."""
        listed = self._record.cited_authors if isinstance(self._record, Paper) else []
        return {cited: any(map(self._means, _readings(name_and_year(cited)[0]))) for cited in listed}

    @cached_property
    def _verdicts(self) -> dict[tuple[str, str], list[bool]]:
        """The same, by surname and year."""
        found: dict[tuple[str, str], list[bool]] = {}
        for cited, theirs in self._cited_authors.items():
            name, year = name_and_year(cited)
            found.setdefault((spelling(name).surname, year), []).append(theirs)
        return found


def _readings(name: str) -> set[str]:
    """Web of Science does not say where a surname ends, so "Lee Ann, B." can be Ann B. Lee."""
    surname, _, initials = name.partition(",")
    first, _, given = surname.rpartition(" ")
    return {name, f"{first}, {given}{initials}"} if first and initials else {name}


def _as_surname(text: str) -> Spelling:
    return spelling(f"{text}, Ann")
