"""Recognise an erased person. Only marks are stored: hashes of their ids, names and clues."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import Self

from collegium.etl.ledger.erase.clues import NEEDED, SOME, STRONG, clues_of, weight
from collegium.etl.ledger.erase.people_in_text import ADDRESS
from collegium.etl.resolve.authors.mentions import OWN, Mention, Work, source_of
from collegium.etl.resolve.authors.names import parse_name
from collegium.etl.resolve.authors.spellings import Spelling, spelling
from collegium.etl.resolve.papers.citation_keys import work_key
from collegium.tables.records import Reviewer
from collegium.text import fingerprint, fold

NOWHERE = Work("", (), None, None, (), (), ())
_DISTINCTIVE = re.compile(r"[^\W\d_]{4}")


@dataclass(frozen=True)
class Erasure:
    marks: frozenset[str]

    @classmethod
    def of(cls, mentions: Iterable[Mention], *, namesakes: bool) -> Self:
        marks = {fingerprint("namesakes")} if namesakes else set()
        for mention in mentions:
            name = mention.spelling
            facts = [
                *(("id", *pair) for pair in ids_of(mention)),
                *(("source", source) for source in mention.ids),
                *(("name", form) for known in mention.spellings for form in _shorter_forms(known)),
                *(("clue", *clue) for clue in clues_of(mention)),
                *(
                    ("initials" if known.initials_only else "in full", known.block)
                    for known in mention.spellings
                ),
                *(("surname", form) for known in mention.spellings for form in _surnames(known)),
                *(("first author", key) for key in _led_work(mention)),
                *([("characters",), ("characters", name.characters)] if name.characters else []),
            ]
            marks |= {*(fingerprint(*fact) for fact in facts), *mention.anchors()}
        return cls(frozenset(marks))

    def sparing(self, namesakes: Iterable[Mention]) -> Self:
        """Add marks for namesakes who are known to be other people, so that they are never covered."""
        return self._with(
            ("spared", sign) for namesake in namesakes if self.covers(namesake) for sign in _signs(namesake)
        )

    def sharing(self, others: Iterable[Spelling]) -> Self:
        """Add marks for the ways in which a reference can name other authors of their surname and initial."""
        forms = (form for name in others for form in (*_shorter_forms(name), name.characters))
        return self._with(("shared", form) for form in forms if form)

    def with_listings(self, listings: Iterable[tuple[str | None, Reviewer]]) -> Self:
        """Add marks for every name by which a bid or a conflict can call them at each conference."""
        return self._with(("listing", name, alias) for name, row in listings for alias in aliases_of(row))

    def with_authors(self, ids: Iterable[str]) -> Self:
        return self._with(("author", key) for key in ids)

    def covers(self, mention: Mention) -> bool:
        """Whether a mention is them: by an id, by its very byline, or by a name with enough evidence."""
        name = mention.spelling
        if any(self.has("id", *pair) for pair in [*ids_of(mention), (OWN, mention.name)]):
            return True
        if not self.fits(name) or any(self.has("spared", key) for _, key in ids_of(mention)):
            return False
        if not self.marks.isdisjoint(anchors := mention.anchors()):
            return True
        if any(self.has("spared", anchor) for anchor in anchors):
            return False
        if any(self.has("source", source) for source in mention.ids):
            return False
        sure = not name.initials_only and self.has("in full", name.block)
        least = max(NEEDED[name.commonness], STRONG * self.has("namesakes"), 0 if sure else SOME)
        return weight(clue for clue in clues_of(mention) if self.has("clue", *clue)) >= least

    def may_cover(self, names: Iterable[str], keys: Iterable[str]) -> bool:
        """A quick first test, for a search through millions. `keys` are ids or e-mail addresses."""
        return any(self.has("name", spelling(name).block) for name in names) or any(map(self.has_id, keys))

    def has_id(self, key: str) -> bool:
        return any(self.has("id", source, key) for source in (OWN, "orcid", "email", source_of(key)))

    def has_surname(self, surname: str) -> bool:
        """An erasure of format 5 marks a surname only with its initial."""
        blocks = (f"{surname},{initial}" for initial in ascii_lowercase)
        return self.has("surname", surname) or any(self.has("name", block) for block in blocks)

    def has(self, *fact: object) -> bool:
        return fingerprint(*fact) in self.marks

    def fits(self, name: Spelling) -> bool:
        if name.characters and self.has("characters"):
            return self.has("characters", name.characters)
        longer = not (name.initials_only or name.chinese) and self.has("name", _first_name(name))
        vague = self.has("initials", name.block) and not self.has("in full", name.block)
        return self.has("name", name.in_full) or longer or vague

    def _with(self, facts: Iterable[Sequence[object]]) -> Self:
        return replace(self, marks=self.marks.union(fingerprint(*fact) for fact in facts))


def ids_of(mention: Mention) -> list[tuple[str, str]]:
    """A mention's ids and e-mail addresses, each with its source. A cell can hold several addresses."""
    addresses = {mention.email, *ADDRESS.findall(mention.email)} if mention.email else ()
    return [*mention.ids.items(), *(("email", address) for address in addresses)]


def contacts(mentions: Iterable[Mention]) -> set[str]:
    """The e-mail addresses and ORCIDs of these mentions."""
    return {key for mention in mentions for source, key in ids_of(mention) if source in ("email", "orcid")}


def is_distinctive(key: str) -> bool:
    """Whether an id stands for one person wherever it is found, as "~Ann_Lee1" does and "r12" does not."""
    return bool(_DISTINCTIVE.search(key))


def _signs(mention: Mention) -> list[str]:
    return [*mention.anchors(), *(key for _, key in ids_of(mention))]


def aliases_of(reviewer: Reviewer) -> set[str]:
    return {fold(value) for value in (reviewer.key, reviewer.email, reviewer.name) if value}


def _led_work(mention: Mention) -> list[str]:
    """The keys by which references name a paper that they wrote as its first author."""
    work = mention.work
    if not (work.id and mention.position == 1):
        return []
    return [*work.keys, work_key(parse_name(mention.name).surname, str(work.year), work.title)]


def _surnames(name: Spelling) -> set[str]:
    """With the first name run on, as a key can have it."""
    return {name.surname, *name.family, _first_name(name).replace(",", "")}


def _first_name(name: Spelling) -> str:
    return f"{name.surname},{''.join(name.given[:1])}"


def _shorter_forms(name: Spelling) -> set[str]:
    initials = f"{name.surname},{''.join(word[0] for word in name.given)}"
    return {name.in_full, initials, name.block, *([] if name.chinese else [_first_name(name)])}
