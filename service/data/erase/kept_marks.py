"""The home's own copy of the marks by which erased people are known. It outlasts the graph."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from collegium.graph.client import Graph
from collegium.graph.server.rewriting import note_erased
from collegium.service.admin.registry import registry
from collegium.settings import Settings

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


def follow_erasures(settings: Settings, graph: Graph) -> None:
    """Take over the erasures that only the graph knows: another home's, or those of a killed command."""
    stored = [frozenset(row["marks"]) for row in graph.read("ledger/erase/erasures")]
    if stored and lacking(stored, kept_marks(settings.home)):
        note_erased(settings)
        take_over(settings.home, graph, stored)


def take_over(home: Path, graph: Graph, erasures: Iterable[Marks]) -> bool:
    """Apply to the home's files the erasures that it does not know, and say whether there were any."""
    if new := lacking(erasures, kept_marks(home)):
        # Imported here, since every command opens the graph and nearly none finds anything new.
        from collegium.etl.ledger.erase.marks import Erasure
        from collegium.etl.ledger.erase.scrubbing import Erasures
        from collegium.service.data.erase.from_files import remove_traces

        remove_traces(home, graph, Erasures([*map(Erasure, new)], graph))
        keep_marks(home, new)
    return bool(new)


def redacted(home: Path, value: Any) -> Any:
    """Take erased people out of a text or a JSON value that the home is about to keep."""
    if not (kept := kept_marks(home)):
        return value
    from collegium.etl.ledger.erase.marks import Erasure
    from collegium.etl.ledger.erase.scrubbing import Erasures

    return Erasures([*map(Erasure, kept)]).redact(value)
