"""One home: its settings, its graph and its models."""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from collegium.access import Caller, local_user
from collegium.errors import StorageError
from collegium.graph.client import Graph
from collegium.graph.header import Header, read_header
from collegium.graph.server.last_change import LastChange
from collegium.graph.server.process import Server
from collegium.runtime.locks import turn
from collegium.service.admin.migrations import upgrade
from collegium.service.data.erase.kept_marks import follow_erasures
from collegium.settings import Settings, read_settings

if TYPE_CHECKING:
    from collegium.ml.store import ModelStore

WAIT_SECONDS = 3  # how long a workspace that is not blocking waits for a lock
IF_FREE_SECONDS = 0.2
MOST_REMEMBERED = 64
T = TypeVar("T")


class Workspace:
    """Every service takes one. Neo4j is started and opened only when the graph is first used."""

    blocking = True  # it waits for its turn to write, and trains a model that it lacks

    def __init__(self, settings: Settings | None = None, caller: Caller | None = None) -> None:
        self.settings, self.caller = settings or read_settings(), caller or local_user()
        self.last_change = LastChange(self.settings)
        self._graph: Graph | None = None
        self._stores: dict[str, ModelStore] = {}
        self._opening = threading.RLock()
        self._writer: int | None = None  # the thread that has the turn to write
        self._memory: tuple[object, dict[Hashable, Any]] = None, {}  # of its requests, since a last change

    @classmethod
    def at(cls, home: Path | None) -> Self:
        return cls(read_settings(home))

    @property
    def graph(self) -> Graph:
        with self._opening:
            self._graph = self._graph or self._open()
            return self._graph

    @property
    def header(self) -> Header:
        return self.last_change.header(self.graph)

    @property
    def models(self) -> "ModelStore":
        from collegium.ml.store import ModelStore

        # By the graph's id, since one home can be pointed at several servers, and a restore changes it.
        key = self.header.id
        return self._stores.setdefault(key, ModelStore(self.settings.home / "models" / key))

    @contextmanager
    def writing(self, *, if_free: bool = False) -> Iterator[Graph]:
        """The graph, for work that must not interleave with a change. Such blocks can be nested.

        With `if_free`, it raises BusyError at once where it would have to wait for another writer.
        """
        graph = self.graph
        if self._writer == threading.get_ident():
            yield graph
            return
        with turn(self.settings.home, "write", wait=IF_FREE_SECONDS) if if_free else self.turn("write"):
            (header := read_header(graph)).require_whole()
            self._writer = threading.get_ident()
            try:
                with self.last_change.own_changes(graph, header):
                    yield graph
            finally:
                self._writer = None

    def remembered(self, key: Hashable, read: Callable[[], T]) -> T:
        """What `read` finds in the graph alone. A server keeps it until the graph changes; never alter it."""
        return read()

    def connect(self) -> Graph:
        """A new connection that leaves the graph as it is. The caller closes it."""
        settings = self.settings
        if settings.neo4j_uri:
            password = settings.neo4j_password.get_secret_value()
            return Graph(settings.neo4j_uri, settings.neo4j_username, password, settings.neo4j_database)
        server = Server(settings)
        server.start()
        return server.connect()

    def close(self) -> None:
        """Disconnect. The home's server keeps running."""
        if self._graph:
            self._graph.close()
        self._graph, self._stores = None, {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open(self) -> Graph:
        graph = self.connect()
        try:
            with self.turn("upgrade"):
                upgrade(graph)
                with suppress(StorageError):  # a full disk must not stop a reader; the next tries again
                    follow_erasures(self.settings, graph)
        except BaseException:
            graph.close()
            raise
        return graph

    def turn(self, name: str) -> AbstractContextManager[None]:
        """The lock "write" or "upgrade", for work that cannot open the graph as `writing` does."""
        return turn(self.settings.home, name, wait=None if self.blocking else WAIT_SECONDS)


class RequestWorkspace(Workspace):
    """The workspace of one request. It shares the server's connections and models, and does not block."""

    blocking = False

    def __init__(self, host: Workspace, caller: Caller, seconds: float | None = None) -> None:
        """`seconds` limits each transaction."""
        super().__init__(host.settings, caller)
        self._host, self._seconds, self._stores = host, seconds, host._stores
        self._opened: tuple[Graph, Header] | None = None

    @property
    def graph(self) -> Graph:
        return self._enter()[0]

    @property
    def header(self) -> Header:
        """The header as it was when the request first used the graph."""
        return self._enter()[1]

    def remembered(self, key: Hashable, read: Callable[[], T]) -> T:
        last_change, (since, values) = (self.header, self.graph.last_change()), self._host._memory
        if since != last_change or len(values) >= MOST_REMEMBERED:
            self._host._memory = last_change, (values := {})
        if (self.caller, key) not in values:
            values[self.caller, key] = read()
        return cast(T, values[self.caller, key])

    def close(self) -> None:
        """The connections are the host's. The next use reads the header again."""
        self._opened = None

    def _enter(self) -> tuple[Graph, Header]:
        with self._opening:
            if not (opened := self._opened):
                graph = self._host.graph.with_timeout(self._seconds)
                (header := self.last_change.header(graph)).require_whole()
                self._opened = opened = graph, header
            return opened
