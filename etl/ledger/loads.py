"""The list of loads, and the rows that each gave to tables other than `papers`."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from more_itertools import chunked

from collegium.errors import InputError
from collegium.etl.identity.versions import as_json
from collegium.etl.readers.base import Source
from collegium.graph.connection import BATCH_ROWS, Graph
from collegium.records import TABLES, Record
from collegium.text import fingerprint, fold

FILES_LISTED = 1_000


@dataclass(frozen=True)
class Rows:
    load: str
    kind: str
    conference: str | None
    records: list[Record]


def load_id(sources: Sequence[Source], *options: object) -> str:
    """The same files, read in the same way, are the same load."""
    files = []
    for source in sources:
        with suppress(InputError, OSError):  # reading it will say what is wrong
            files.append((source.stem, source.digest(), source.encoding))
    return fingerprint(*sorted(files), *options)[:8]


def begin(graph: Graph, load: str, files: Sequence[str], conference: str | None) -> None:
    graph.write("ledger/begin", id=load, files=list(files[:FILES_LISTED]), conference=conference)


def finish(graph: Graph, load: str, loaded: Mapping[str, int], rejected: int) -> None:
    graph.write("ledger/finish", id=load, loaded=json.dumps(loaded), rejected=rejected)


def keep_rows(graph: Graph, rows: Rows) -> None:
    parts = ["\n".join(lines) for lines in chunked(map(as_json, rows.records), BATCH_ROWS)]
    graph.write("ledger/keep_rows", load=rows.load, kind=rows.kind, parts=parts)


def drop_rows(graph: Graph, kind: str, column: str, values: Iterable[str | None]) -> None:
    """Forget the rows, of every load, that have one of these values."""
    wanted = {value if column == "key" else fold(value) for value in values if value}

    def stays(record: Record) -> bool:
        return (record.key if column == "key" else fold(getattr(record, column))) not in wanted

    for rows in list(stored_rows(graph, [kind])):
        if len(kept := [*filter(stays, rows.records)]) < len(rows.records):
            keep_rows(graph, replace(rows, records=kept))


def stored_rows(graph: Graph, kinds: Sequence[str], load: str | None = None) -> Iterator[Rows]:
    """In the order in which they were written."""
    for row in graph.read("ledger/rows", kinds=[kind for kind in TABLES if kind in kinds], load=load):
        lines = (line for part in row.pop("parts") for line in part.split("\n"))
        yield Rows(**row, records=[TABLES[row["kind"]].parse(json.loads(line)) for line in lines])
