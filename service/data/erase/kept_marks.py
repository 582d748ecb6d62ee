"""The home's own copy of the marks by which erased people are known. It outlasts the graph."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from collegium.graph.client import Graph
from collegium.service.admin.registry import registry

Marks = frozenset[str]


def kept_marks(home: Path) -> list[Marks]:
    with registry(home) as database:
        return [frozenset(marks.split()) for (marks,) in database.execute("SELECT marks FROM forgotten")]


def keep_marks(home: Path, erasures: Iterable[Marks]) -> None:
    with registry(home) as database:
        rows = ([" ".join(sorted(marks))] for marks in erasures)
        database.executemany("INSERT OR IGNORE INTO forgotten VALUES (?)", rows)


def lacking(wanted: Iterable[Marks], held: Iterable[Marks]) -> list[Marks]:
    """The wanted erasures that are not held. One that gained marks in another graph is still the same."""
    known = [*held]
    return [marks for marks in wanted if not any(marks <= other or other <= marks for other in known)]


def follow_erasures(home: Path, graph: Graph) -> None:
    """Take over the erasures that only the graph knows: another home's, or those of a killed command."""
    stored = [frozenset(row["marks"]) for row in graph.read("ledger/erase/erasures")]
    if stored and (new := lacking(stored, kept_marks(home))):
        # Imported here, since every command opens the graph and nearly none finds anything new.
        from collegium.etl.ledger.erase.marks import Erasure, Erasures
        from collegium.service.data.erase.from_files import remove_traces

        remove_traces(home, graph, Erasures([*map(Erasure, new)], graph))
        keep_marks(home, new)


def redacted(home: Path, value: Any) -> Any:
    """Take erased people out of a text or a JSON value that the home is about to keep."""
    if not (kept := kept_marks(home)):
        return value
    from collegium.etl.ledger.erase.marks import Erasure, Erasures

    return Erasures([*map(Erasure, kept)]).redact(value)
