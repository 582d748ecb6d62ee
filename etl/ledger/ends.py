"""Find the stored things that a statement names, by an id, an address or a name."""

from collections import defaultdict
from functools import cache, cached_property
from itertools import product

from collegium.etl.ledger.loads import stored_rows
from collegium.etl.ledger.statements import stored_statements
from collegium.etl.ledger.ties import CAREER_BREAKS, CONFLICTS, End, Key, Statement, Tie
from collegium.etl.resolve.authors.members import known_authors
from collegium.etl.resolve.lookup import Lookup, doubt
from collegium.graph.client import Graph
from collegium.text import fold

# The query of the stored ones, their table, and its columns by which they can be called.
_ENDS = {
    "paper": ("named/submission_ids", "submissions", ()),
    "reviewer": ("named/reviewer_names", "reviewers", ("email", "name")),
    "demand": ("named/demand_names", "demands", ("title",)),
    "lab": ("named/lab_names", "labs", ("name",)),
}


class Ends:
    """With a statement's `turn` in the ledger, it is not lost when a later row changes or repeats a name."""

    def __init__(self, graph: Graph, conference: str | None) -> None:
        self._graph, self._conference = graph, conference
        self._lookup = cache(lambda end: Lookup(graph.read(_ENDS[end][0], conference=conference)))
        self._bearers = cache(self._read_bearers)

    def keys(self, tie: Tie, statement: Statement, turn: int) -> list[Key]:
        """None while an end is missing or in doubt. Only a conflict holds for everyone whom it can mean."""
        if self.refusal(tie, statement, turn):
            return []
        found = (self.find(end, text, turn, tie is CONFLICTS) for end, text in _named(tie, statement))
        return [(*ids, *statement.key[len(tie.ends) :]) for ids in product(*found)]

    def refusal(self, tie: Tie, statement: Statement, turn: int | None = None) -> str | None:
        for end, text in _named(tie, statement):
            ids = self.find(end, text, turn)
            if len(ids) == 1 or (ids and tie is CONFLICTS and end == "reviewer"):
                continue
            if end == "paper":
                return f"{self._conference} has no submission {text!r}"
            if end == "reviewer":
                return f"{self._conference} has {len(ids) or 'no'} reviewers known as {text!r}"
            return doubt(end, text, ids)
        return statement.fault

    def find(self, end: End, text: str, turn: int | None = None, everyone: bool = False) -> list[str]:
        if end == "author":
            return self._authors.get(text, [])
        ids = self._lookup(end).find(text)
        if len(ids) == 1 or (ids and everyone) or not turn or not (bearers := self._bearers(end)[fold(text)]):
            return ids
        return [key for key, since in bearers.items() if since <= max(turn, min(bearers.values()))]

    @cached_property
    def _authors(self) -> dict[str, list[str]]:
        """Those who had a career break, by every id that they have had."""
        entries = stored_statements(self._graph, CAREER_BREAKS)
        known = known_authors(self._graph, {key[0] for said in entries for key, *_ in said.statements})
        formerly = {key: [author.id] for author in known for key in author.other_ids}
        return formerly | {author.id: [author.id] for author in known}

    def _read_bearers(self, end: End) -> dict[str, dict[str, int]]:
        """For each name, the stored ones who ever had it, and the turn since which they did."""
        (_, table, columns), bearers = _ENDS[end], defaultdict[str, dict[str, int]](dict)
        conference = self._conference if end == "reviewer" else None
        for rows in stored_rows(self._graph, [table], conference=conference) if columns else ():
            for record in (record for record in rows.records if record.key in self._lookup(end).ids):
                for name in filter(None, (getattr(record, column) for column in columns)):
                    since = bearers[fold(name)]
                    since[record.key] = min(since.get(record.key, rows.turns[0]), rows.turns[0])
        return bearers


def _named(tie: Tie, statement: Statement) -> list[tuple[End, str]]:
    return [*zip(tie.ends, statement.key, strict=False)]
