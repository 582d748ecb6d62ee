"""The ledger's entries, and the rows that each gave to tables other than `papers`.

An entry is a load of files or an edit, which is a load of what was typed.
"""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from more_itertools import chunked

from collegium.errors import InputError
from collegium.etl.readers.source import Source
from collegium.etl.resolve.papers.versions import as_json
from collegium.graph.client import BATCH_ROWS, Graph, GraphRow
from collegium.graph.header import read_header
from collegium.tables.declarations import TABLES
from collegium.tables.records import Lab
from collegium.text import fingerprint

FILES_LISTED = 1_000
DELETED_LABS = "deleted labs"  # rows that only an edit gives
_RECORDS = {name: table.record for name, table in TABLES.items()} | {DELETED_LABS: Lab}


@dataclass(frozen=True)
class Rows:
    load: str
    kind: str
    conference: str | None
    records: list[Any]  # of the class that its kind declares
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
    parts = in_parts(map(as_json, rows.records))
    graph.write("ledger/keep_rows", load=rows.load, kind=rows.kind, parts=parts)


def stored_rows(graph: Graph, kinds: Collection[str], conference: str | None = None) -> Iterator[Rows]:
    """Give the entries' rows in the order in which they were last written, at one conference or at all."""
    ordered = [kind for kind in _RECORDS if kind in kinds]
    for row in graph.read("ledger/rows", kinds=ordered, conference=conference):
        records = [*map(_RECORDS[row["kind"]].parse, from_parts(row.pop("parts")))]
        yield Rows(**row, records=records)


def in_parts(lines: Iterable[str]) -> list[str]:
    return ["\n".join(part) for part in chunked(lines, BATCH_ROWS)]


def from_parts(parts: Iterable[str]) -> Iterator[GraphRow]:
    return (json.loads(line) for part in parts for line in part.split("\n"))


def _state(graph: Graph) -> str:
    """A hash of the graph's state. Counts reveal nodes that another client deleted, as revisions do not."""
    return fingerprint(*sorted(read_header(graph).revisions.items()), graph.read("ledger/sizes"))
