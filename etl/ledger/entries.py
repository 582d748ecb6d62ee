"""The ledger's entries, with the rows and the statements about ties that each gave.

An entry is a load of files or an edit, which is a load of what was typed. Papers keep their own records.
"""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from more_itertools import chunked

from collegium.errors import InputError
from collegium.etl.ledger.ties import Statement, Tie
from collegium.etl.readers.source import Source
from collegium.etl.resolve.papers.versions import as_json
from collegium.graph.client import BATCH_ROWS, Graph, GraphRow
from collegium.graph.header import read_header
from collegium.tables.declarations import ARCHIVES, LEDGER_TABLES
from collegium.tables.records import Lab
from collegium.text import fingerprint

FILES_LISTED = 1_000
ARCHIVED_PARTS = 5
DELETED_LABS = "deleted labs"  # rows that only an edit gives
_RECORDS = {name: table.record for name, table in LEDGER_TABLES.items()} | {DELETED_LABS: Lab}


@dataclass(frozen=True)
class Rows:
    load: str
    kind: str
    conference: str | None
    records: list[Any]  # of the class that its table declares, or the `Statement`s about a tie
    edit: bool = False
    turns: Sequence[int] = ()  # its places in the ledger: one for each time that it was loaded
    days: Sequence[str] = ()  # of those turns


def load_id(sources: Sequence[Source], *options: object) -> str:
    """The same files, read in the same way, are the same load."""
    files = []
    for source in sources:
        with suppress(InputError, OSError):  # reading it will say what is wrong
            files.append((source.stem, source.digest(), source.encoding))
    return fingerprint(*sorted(files), *options)[:8]


def begin(
    graph: Graph, load: str, files: Sequence[str], conference: str | None, edit: str | None = None
) -> None:
    """Open an entry in the ledger. For an edit, `edit` says what it does."""
    graph.write("ledger/begin", id=load, files=list(files[:FILES_LISTED]), conference=conference, edit=edit)


def finish(graph: Graph, load: str, loaded: Mapping[str, int], rejected: int = 0) -> None:
    graph.write("ledger/finish", id=load, loaded=json.dumps(loaded), rejected=rejected, state=_state(graph))


def is_last_change(graph: Graph, load: str) -> bool:
    """Whether nothing has changed since this load finished, so that it has nothing to add."""
    return bool(graph.read("ledger/left_at", id=load, state=_state(graph)))


def keep_rows(graph: Graph, rows: Rows) -> None:
    parts = _in_parts(map(as_json, rows.records))
    # An archive can be too large for one transaction. Any other table is replaced whole or not at all.
    step = ARCHIVED_PARTS if rows.kind == ARCHIVES.name else len(parts) + 1
    graph.write("ledger/keep_rows", load=rows.load, kind=rows.kind, parts=parts[:step])
    for first in range(step, len(parts), step):
        graph.write(
            "ledger/add_rows", load=rows.load, kind=rows.kind, first=first, parts=parts[first : first + step]
        )


def stored_rows(graph: Graph, kinds: Collection[str], conference: str | None = None) -> Iterator[Rows]:
    """Give the entries' rows in the order in which they were last written, at one conference or at all."""
    ordered = [kind for kind in _RECORDS if kind in kinds]
    for row in graph.read("ledger/rows", kinds=ordered, conference=conference):
        records = [*map(_RECORDS[row["kind"]].stored, from_parts(row.pop("parts")))]
        yield Rows(**row, records=records)


def keep_statements(graph: Graph, load: str, tie: Tie, statements: Sequence[Statement]) -> None:
    lines = (json.dumps({"key": key, "value": value}, ensure_ascii=False) for key, value, _ in statements)
    graph.write("ledger/keep_rows", load=load, kind=_kind(tie), parts=_in_parts(lines))


def stored_statements(graph: Graph, tie: Tie, conference: str | None = None) -> Iterator[Rows]:
    """Give the statements that were stored as such, and not as the rows of a table."""
    for row in graph.read("ledger/rows", kinds=[_kind(tie)], conference=conference):
        statements = [Statement(tuple(line["key"]), line["value"]) for line in from_parts(row.pop("parts"))]
        yield Rows(**row, records=statements)


def history(graph: Graph, tie: Tie, conference: str | None) -> list[tuple[Rows, str]]:
    """List all statements in their order, each with its day. A load that was repeated is listed each time."""
    conference = conference if tie.of_conference else None
    entries = [*stored_statements(graph, tie, conference)]
    if tie.from_rows:
        for rows in stored_rows(graph, [tie.name], conference=conference):
            entries.append(replace(rows, records=[*tie.from_rows(rows.records)]))
    turns = [(turn, said, day) for said in entries for turn, day in zip(said.turns, said.days, strict=True)]
    return [(said, day) for _, said, day in sorted(turns, key=lambda turn: turn[0])]


def _kind(tie: Tie) -> str:
    return f"stated {tie.name}"


def _in_parts(lines: Iterable[str]) -> list[str]:
    return ["\n".join(part) for part in chunked(lines, BATCH_ROWS)]


def from_parts(parts: Iterable[str]) -> Iterator[GraphRow]:
    return (json.loads(line) for part in parts for line in part.split("\n"))


def _state(graph: Graph) -> str:
    """A hash of the graph's state. Counts reveal nodes that another client deleted, as revisions do not."""
    return fingerprint(*sorted(read_header(graph).revisions.items()), graph.read("ledger/sizes"))
