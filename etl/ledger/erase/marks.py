"""Recognise erased people, to keep them out. Only marks are stored: hashes of their ids, names and clues."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from collegium.etl.ledger.erase.clues import NEEDED, SOME, STRONG, clues_of, weight
from collegium.etl.ledger.erase.people_in_cells import COLUMNS, cell_keys, mentions_in, parts_of
from collegium.etl.ledger.erase.people_in_text import ADDRESS, Span, spans
from collegium.etl.resolve.authors.mentions import ERASED, OWN, Mention, Work, source_of
from collegium.etl.resolve.authors.spellings import Spelling, spelling
from collegium.graph.client import Graph
from collegium.tables.declarations import Holds
from collegium.tables.fields import Person
from collegium.tables.records import Record, Reviewer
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
                *([("characters",), ("characters", name.characters)] if name.characters else []),
            ]
            marks |= {*(fingerprint(*fact) for fact in facts), *mention.anchors()}
        return cls(frozenset(marks))

    def sparing(self, namesakes: Iterable[Mention]) -> Self:
        """Add marks for namesakes who are known to be other people, so that they are never covered."""
        return self._with(
            ("spared", sign) for namesake in namesakes if self.covers(namesake) for sign in _signs(namesake)
        )

    def with_listings(self, listings: Iterable[tuple[str | None, Reviewer]]) -> Self:
        """Add marks for every name by which a bid or a conflict can call them at each conference."""
        return self._with(("listing", name, alias) for name, row in listings for alias in _aliases(row))

    def with_authors(self, ids: Iterable[str]) -> Self:
        return self._with(("author", key) for key in ids)

    def covers(self, mention: Mention) -> bool:
        """Whether a mention is them: by an id, by its very byline, or by a name with enough evidence."""
        name = mention.spelling
        if any(self.has("id", *pair) for pair in [*ids_of(mention), (OWN, mention.name)]):
            return True
        if not self._fits(name) or any(self.has("spared", key) for _, key in ids_of(mention)):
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

    def has(self, *fact: object) -> bool:
        return fingerprint(*fact) in self.marks

    def _fits(self, name: Spelling) -> bool:
        if name.characters and self.has("characters"):
            return self.has("characters", name.characters)
        longer = not (name.initials_only or name.chinese) and self.has("name", _first_name(name))
        vague = self.has("initials", name.block) and not self.has("in full", name.block)
        return self.has("name", name.in_full) or longer or vague

    def _with(self, facts: Iterable[Sequence[object]]) -> Self:
        return replace(self, marks=self.marks.union(fingerprint(*fact) for fact in facts))


class Erasures:
    """Removes erased people from records. Scrub reviewers before bids and conflicts, which name them."""

    def __init__(self, erasures: Sequence[Erasure], graph: Graph | None = None) -> None:
        """`graph` tells who else goes by an id or a name."""
        self.erasures, self._graph = erasures, graph
        self._serving: dict[str | None, set[str]] = {}
        self._refused: dict[str | None, set[str]] = defaultdict(set)

    @classmethod
    def stored(cls, graph: Graph) -> Self:
        return cls([Erasure(frozenset(row["marks"])) for row in graph.read("ledger/erase/erasures")], graph)

    def __bool__(self) -> bool:
        return bool(self.erasures)

    @cached_property
    def together(self) -> Erasure:
        """All marks as one erasure, for tests of a single mark."""
        return Erasure(frozenset().union(*(erasure.marks for erasure in self.erasures)))

    def cover(self, mention: Mention) -> bool:
        return any(erasure.covers(mention) for erasure in self.erasures)

    def scrub(self, record: Record, conference: str | None = None) -> Record | None:
        """Return the record without them: the same object if it names none, and None if it is about one."""
        if not self.erasures:
            return record
        if self._is_about_them(record, conference):
            return None
        cells = {}
        for column in COLUMNS.get(type(record), ()):
            if (cell := self._scrub_cell(record, column, conference)) != getattr(record, column):
                cells[column] = cell
        return record.model_copy(update=cells) if cells else record

    def was_reviewer(self, text: str, conference: str | None) -> bool:
        """Whether an id, address or name means one of them, and none of those who still serve."""
        aliases = {fold(text), fold(text).removesuffix(".0")}
        if not aliases.isdisjoint(self._serve(conference)):
            return False
        listed = (
            alias in self._refused[conference] or self.together.has("listing", conference, alias)
            for alias in aliases
        )
        return any(listed) or (is_distinctive(text) and self.together.has_id(text)) or self.named_in(text)

    def was_author(self, key: str) -> bool:
        """Whether this was the id of one of them, and has not gone to a namesake since."""
        if not (self.together.has("author", key) or self.together.has_id(key)):
            return False
        return not (self._graph and self._graph.read("resolve/known_authors", ids=[key]))

    def named_in(self, text: str) -> bool:
        return any(map(self._is_theirs, spans(text)))

    def redact(self, value: Any) -> Any:
        """Replace their addresses, ORCIDs and unambiguous names in a text or in a JSON value."""
        if not self.erasures:
            return value
        if isinstance(value, dict):
            return {key: self.redact(item) for key, item in value.items()}
        if isinstance(value, list):
            return [*map(self.redact, value)]
        if not isinstance(value, str):
            return value
        found: list[Span] = []
        for new in filter(self._is_theirs, spans(value)):
            if all(new.end <= old.start or old.end <= new.start for old in found):
                found.append(new)
        for start, end, *_ in sorted(found, reverse=True):
            value = value[:start] + ERASED + value[end:]
        return value

    def _is_about_them(self, record: Record, conference: str | None) -> bool:
        for column, holds in COLUMNS.get(type(record), {}).items():
            if holds is Holds.REVIEWER:
                return self.was_reviewer(getattr(record, column), conference)
            if holds is Holds.PERSON and isinstance(record, Reviewer):
                erased = any(map(self.cover, mentions_in(record, column, conference)))
                (self._refused[conference] if erased else self._serve(conference)).update(_aliases(record))
                return erased
        return False

    def _scrub_cell(self, record: Record, column: str, conference: str | None) -> Any:
        cell = getattr(record, column)
        match holds := COLUMNS[type(record)][column]:
            case Holds.NOTE:
                return self.redact(cell)
            case Holds.ENTRIES:
                keys = cell_keys(record, column, conference)
                return [rest for entry in cell if (rest := self._scrub_entry(entry, keys))]
            case Holds.BYLINE | Holds.PEOPLE:
                mentions = mentions_in(record, column, conference)
                erased = {mention.position for mention in mentions if self.cover(mention)}
                if erased and holds is Holds.BYLINE:
                    gap = Person.parse({"name": ERASED})
                    return [gap if at in erased else person for at, person in enumerate(cell, 1)]
                return [person for at, person in enumerate(cell, 1) if at not in erased]
        return cell

    def _scrub_entry(self, entry: str, keys: list[str]) -> str:
        """Take them out of a line of collaborators, and keep the others on it."""
        parts = [*parts_of(entry, keys)]
        kept = [part for part, mentions in parts if not any(map(self.cover, mentions))]
        return str(self.redact(entry if len(kept) == len(parts) else ", ".join(kept)))

    def _is_theirs(self, span: Span) -> bool:
        *_, kind, value = span
        if kind in ("email", "orcid"):
            return self.together.has("id", kind, value)
        if kind == "characters" and not self.together.has(kind, value):
            return False
        name = spelling(value)
        in_full = self.together.has("name", name.in_full) and not name.initials_only
        return in_full and self.cover(Mention(NOWHERE, 1, value))

    def _serve(self, conference: str | None) -> set[str]:
        if conference not in self._serving:
            rows = self._graph.read("named/reviewer_names", conference=conference) if self._graph else []
            self._serving[conference] = {fold(value) for row in rows for value in row.values() if value}
        return self._serving[conference]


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


def _aliases(reviewer: Reviewer) -> set[str]:
    return {fold(value) for value in (reviewer.key, reviewer.email, reviewer.name) if value}


def _first_name(name: Spelling) -> str:
    return f"{name.surname},{''.join(name.given[:1])}"


def _shorter_forms(name: Spelling) -> set[str]:
    initials = f"{name.surname},{''.join(word[0] for word in name.given)}"
    return {name.in_full, initials, name.block, *([] if name.chinese else [_first_name(name)])}
