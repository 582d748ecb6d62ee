"""Take erased people out of records and texts, and keep them out of later ones."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, Self

from collegium.etl.ledger.erase.from_references import ReferenceList, has_their_surname, leads
from collegium.etl.ledger.erase.marks import NOWHERE, Erasure, aliases_of, is_distinctive
from collegium.etl.ledger.erase.people_in_cells import COLUMNS, cell_keys, mentions_in, parts_of
from collegium.etl.ledger.erase.people_in_text import Span, blanked, spans
from collegium.etl.resolve.authors.mentions import ERASED, Mention
from collegium.etl.resolve.authors.spellings import spelling
from collegium.graph.client import Graph
from collegium.tables.declarations import Holds
from collegium.tables.fields import Person
from collegium.tables.records import Paper, Record, Reviewer, Submission
from collegium.text import fold


class Erasures:
    """Removes erased people from records. Scrub reviewers before bids and conflicts, which name them."""

    def __init__(self, erasures: Sequence[Erasure], graph: Graph | None = None) -> None:
        """`graph` tells who else goes by an id or a name."""
        self.erasures, self._graph = erasures, graph
        self._serving: dict[str | None, set[str]] = {}
        self._refused: dict[str | None, set[str]] = defaultdict(set)
        self.may_be_cited = cache(lambda lead: has_their_surname(lead, self.together))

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
        cells = self._scrub_references(record, conference)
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

    def cited_in(self, paper: Paper) -> bool:
        return bool(self._scrub_references(paper, None))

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
        return blanked(value, self._is_theirs) if isinstance(value, str) else value

    def _is_about_them(self, record: Record, conference: str | None) -> bool:
        for column, holds in COLUMNS.get(type(record), {}).items():
            if holds is Holds.REVIEWER:
                return self.was_reviewer(getattr(record, column), conference)
            if holds is Holds.PERSON and isinstance(record, Reviewer):
                erased = any(map(self.cover, mentions_in(record, column, conference)))
                (self._refused[conference] if erased else self._serve(conference)).update(aliases_of(record))
                return erased
        return False

    def _scrub_references(self, record: Record, conference: str | None) -> dict[str, Any]:
        """The cells that change. They are read together, since each tells whom the others mean."""
        if not (isinstance(record, Paper | Submission) and any(map(self.may_be_cited, leads(record)))):
            return {}
        columns = [name for name, holds in COLUMNS[type(record)].items() if holds is Holds.CITED]
        kept = record
        for erasure in self.erasures:
            cited = ReferenceList(kept, erasure, conference)
            kept = kept.model_copy(update={name: cited.kept(name) for name in columns})
        return {name: getattr(kept, name) for name in columns if getattr(kept, name) != getattr(record, name)}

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
