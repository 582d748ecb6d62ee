"""The one door for every change to what users have said.

It takes the turn to write, enters the change in the ledger and marks what goes stale. Nothing else in the
services writes anything but what can be derived again.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from collegium.errors import InputError
from collegium.etl import pipeline
from collegium.etl.intake.contents import Intake
from collegium.etl.ledger import edits, undoing
from collegium.etl.ledger.adopting import adopt_strays
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.ledger.folding import refold
from collegium.etl.ledger.own_cypher import run_lastingly
from collegium.etl.ledger.ties import Statements, ties_of
from collegium.etl.pools import ledger as pools
from collegium.graph.analytics.derived import label_uncounted
from collegium.graph.client import Graph, GraphRow
from collegium.graph.header import EDITS, mark_changed, read_header, restore_revisions
from collegium.graph.server.process import Server
from collegium.reports.loads import LoadReport
from collegium.service.data.cut_loads import running
from collegium.service.workspace import Workspace
from collegium.tables.pools import PoolRow
from collegium.tables.records import Record

T = TypeVar("T")


class Door:
    """`graph` is for reading what the change depends on. Nobody else writes while the door is open."""

    def __init__(self, workspace: Workspace, graph: Graph, conference: str | None) -> None:
        self.graph, self._settings, self._conference = graph, workspace.settings, conference
        self._edits: list[str] = []
        self._revisions = read_header(graph).revisions

    def load(self, intake: Intake, erasures: Erasures) -> LoadReport:
        adopt_strays(self.graph, self._conference)
        server = None if self._settings.neo4j_uri else Server(self._settings)
        with running(self._settings.home, intake.id):
            return pipeline.load(self.graph, intake, erasures, server)

    def state(self, action: str, said: Statements) -> None:
        """Enter bids, conflicts, pins and other ties, as one edit."""
        if any(tie.cumulative for tie in said):
            adopt_strays(self.graph, None)
        if any(said.values()):
            self._edit(partial(edits.state, action=action, conference=self._conference, said=said))

    def save(self, action: str, kind: str, record: Record) -> None:
        """Enter one row, which replaces the earlier rows for that lab or demand."""
        adopt_strays(self.graph, None)
        self._edit(partial(edits.save, action=action, kind=kind, record=record))

    def edit_pool(self, pool: str, action: str, rows: Sequence[PoolRow]) -> None:
        self._edit(partial(pools.enter_edit, pool=pool, action=action, rows=rows))

    def load_pool(self, pool: str, report: LoadReport, files: list[str], rows: Sequence[PoolRow]) -> None:
        self.graph.transaction(partial(pools.enter_load, pool=pool, report=report, files=files, rows=rows))

    def undo(self, entry: str) -> None:
        adopt_strays(self.graph, self._conference)
        with running(self._settings.home, entry):
            undoing.undo(self.graph, entry)

    def revise(self, work: Callable[[Graph], T]) -> T:
        """Change the ledger itself, in one transaction, as a decision or an erasure does. Ties follow."""

        def revise(inside: Graph) -> T:
            result = work(inside)
            refold(inside, ties_of(None), None)
            return result

        adopt_strays(self.graph, None)
        return self.graph.transaction(revise)

    def run_cypher(self, query: str, parameters: Mapping[str, Any]) -> list[GraphRow]:
        """A user's own query. The ledger adopts what it wrote before the next change could fold that away."""
        mark_changed(self.graph, [EDITS])
        try:
            rows = run_lastingly(self.graph, query, parameters)
        except InputError:
            restore_revisions(self.graph, self._revisions)
            raise
        label_uncounted(self.graph)
        return rows

    def take_back(self) -> None:
        if self._edits:
            for edit in reversed(self._edits):
                undoing.undo(self.graph, edit)
            restore_revisions(self.graph, self._revisions)

    def _edit(self, work: Callable[[Graph], str]) -> None:
        self._edits.append(self.graph.transaction(work))


@contextmanager
def changing(workspace: Workspace, conference: str | None = None) -> Iterator[Door]:
    """If the block fails, the edits that it made are taken back."""
    with workspace.writing() as graph:
        door = Door(workspace, graph, conference)
        try:
            yield door
        except BaseException:
            door.take_back()
            raise
