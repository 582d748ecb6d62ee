"""Notice that another client, such as Neo4j Browser, has written to the home's own server.

The home notes which transaction was the last when a turn to write ends. There is no note during a turn, nor
after one that was killed. A server that NEO4J_URI names can be shared by homes, so it has none either.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from collegium.errors import GraphError, HaltedError, StorageError
from collegium.graph.client import Graph
from collegium.graph.header import EDITS, Header, mark_changed, read_header
from collegium.settings import Settings


class LastChange:
    def __init__(self, settings: Settings) -> None:
        self._path = None if settings.neo4j_uri else settings.home / "neo4j" / "last_change"

    def header(self, graph: Graph) -> Header:
        """The graph's header, with the new revision of edits that another client's change calls for."""
        header = read_header(graph)
        if not self._is_overtaken(graph, header):
            return header
        return replace(header, revisions=header.revisions | {EDITS: _text(header.last_change)})

    @contextmanager
    def own_changes(self, graph: Graph, header: Header) -> Iterator[None]:
        """Wrap a turn to write. It first stores the revision, if another client wrote since the last turn."""
        if self._is_overtaken(graph, header):
            try:
                mark_changed(graph, [EDITS])
            except StorageError:  # a full disk must not stop a backup; the next turn tries again
                yield
                return
        self.forget()
        halted = False
        try:
            yield
        except HaltedError:
            halted = True
            raise
        finally:
            if self._path and not halted:
                with suppress(GraphError):
                    self._note(header, graph.last_change())

    @contextmanager
    def discarded_changes(self, graph: Graph, header: Header) -> Iterator[None]:
        """Wrap a rolled-back transaction. Neo4j commits the names of its new labels and properties anyway."""
        noted = None if self._is_overtaken(graph, header) else self._noted(header)
        yield
        if noted and _text(now := graph.last_change()) != noted and self._noted(header) == noted:
            self._note(header, now)

    def forget(self) -> None:
        if self._path:
            self._path.unlink(missing_ok=True)

    def _is_overtaken(self, graph: Graph, header: Header) -> bool:
        if (noted := self._noted(header)) in (None, _text(header.last_change)):
            return False
        # Look again, since a turn can have begun or ended after the header was read.
        return _text(graph.last_change()) != noted and self._noted(header) == noted

    def _noted(self, header: Header) -> str | None:
        with suppress(FileNotFoundError, ValueError):
            noted, _, graph_id = (self._path.read_text() if self._path else "").partition(" ")
            return noted if graph_id == header.id else None  # the id is last, so half a note is no note
        return None

    def _note(self, header: Header, last_change: frozenset[str]) -> None:
        if self._path:
            with suppress(OSError):
                self._path.write_text(f"{_text(last_change)} {header.id}")


def _text(last_change: frozenset[str]) -> str:
    return ",".join(sorted(last_change))
