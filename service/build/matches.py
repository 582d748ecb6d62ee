"""Write the ranked matches of stored submissions and demands back to the graph."""

from contextlib import suppress
from typing import Any, TypeVar

from collegium.answers.journals.advice import JournalMatch
from collegium.answers.labs.matches import LabMatch
from collegium.errors import BusyError, StorageError
from collegium.graph.client import GraphRow
from collegium.service.workspace import Workspace

STORED = 10
Match = TypeVar("Match", JournalMatch, LabMatch)


def store_matches(
    workspace: Workspace, query: str, asked: list[GraphRow], ranked: list[list[Match]], **parameters: Any
) -> None:
    """Store the best ten, so that the graph does not depend on who asked last."""
    rows = [{"id": row["id"], "matches": _best(matches)} for row, matches in zip(asked, ranked, strict=True)]
    # A question is answered even while the graph cannot be written. The next build stores its matches.
    with suppress(BusyError, StorageError), workspace.writing(if_free=True) as graph:
        graph.write_batches(query, rows, **parameters)


def _best(matches: list[Match]) -> list[GraphRow]:
    """A good match needs no evidence, since a venue that only a catalogue knows has no papers to show."""
    kept = [match for match in matches[:STORED] if match.evidence or not match.weak]
    return [{"id": match.id, "score": match.score, "rank": match.rank, "weak": match.weak} for match in kept]
