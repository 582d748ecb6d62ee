"""Store and read what the ledger's entries said about ties, whether in a table's rows or by hand."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from collegium.etl.ledger.entries import from_parts, in_parts, stored_rows
from collegium.etl.ledger.ties import Statement, Tie
from collegium.graph.client import Graph


@dataclass(frozen=True)
class EntryStatements:
    """One entry's statements about one kind of tie."""

    load: str
    statements: Sequence[Statement]
    edit: bool
    turns: Sequence[int]
    days: Sequence[str]


def keep_statements(graph: Graph, load: str, tie: Tie, statements: Sequence[Statement]) -> None:
    lines = (json.dumps({"key": key, "value": value}, ensure_ascii=False) for key, value, _ in statements)
    graph.write("ledger/keep_rows", load=load, kind=_kind(tie), parts=in_parts(lines))


def stored_statements(graph: Graph, tie: Tie, conference: str | None = None) -> Iterator[EntryStatements]:
    """Give the statements that were stored as such, and not as the rows of a table."""
    for row in graph.read("ledger/rows", kinds=[_kind(tie)], conference=conference):
        statements = [Statement(tuple(line["key"]), line["value"]) for line in from_parts(row["parts"])]
        yield EntryStatements(row["load"], statements, row["edit"], row["turns"], row["days"])


def history(graph: Graph, tie: Tie, conference: str | None) -> list[tuple[EntryStatements, str]]:
    """List all statements in their order, each with its day. A load that was repeated is listed each time."""
    conference = conference if tie.of_conference else None
    entries = [*stored_statements(graph, tie, conference)]
    if read := tie.from_rows:
        entries += (
            EntryStatements(rows.load, [*read(rows.records)], rows.edit, rows.turns, rows.days)
            for rows in stored_rows(graph, [tie.name], conference=conference)
        )
    turns = [(turn, said, day) for said in entries for turn, day in zip(said.turns, said.days, strict=True)]
    return [(said, day) for _, said, day in sorted(turns, key=lambda turn: turn[0])]


def _kind(tie: Tie) -> str:
    return f"stated {tie.name}"
