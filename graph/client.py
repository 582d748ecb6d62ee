"""The client that reads and writes the graph. It retries all but streams and a user's own Cypher."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from copy import copy
from typing import Any, TypeVar, cast
from urllib.parse import parse_qsl, urlsplit

import neo4j
from neo4j.exceptions import AuthError, ConfigurationError, DriverError, Neo4jError

from collegium import cypher
from collegium.errors import GraphError, HaltedError, InputError
from collegium.notices import Notice
from collegium.runtime.files import reports_full_disk
from collegium.runtime.progress import track

GraphRow = dict[str, Any]
T = TypeVar("T")
BATCH_ROWS = 2_000
CONNECT_SECONDS = 5
RETRY_SECONDS = 10
SHORT_RETRY_SECONDS = 0.5  # one retry, a second later: enough for a connection that has gone stale
# Firewalls and load balancers cut idle connections. One that was idle for so long is checked before its use.
IDLE_SECONDS = 5
# Some cut them silently, after four minutes, and the check would hang. So one of this age is not used again.
LIFETIME_SECONDS = 180
BOLT_PORT = 7687


class _Discarded(Exception):  # noqa: N818
    """Carries a result out of a transaction, which the driver then rolls back."""


class Graph:
    """A connection to one database. Queries are given by their names in `collegium.cypher`."""

    def __init__(self, uri: str, username: str, password: str, database: str | None = None) -> None:
        self.uri, self.database, self._routed = uri, database, uri.startswith("neo4j")
        self.guard: Callable[[], AbstractContextManager[None]] = nullcontext  # of each write that is kept
        self._login = username, password
        self._members: dict[str, Graph] = {}
        self._transaction: neo4j.ManagedTransaction | None = None
        self._timeout: float | None = None
        self._retry_seconds: float = RETRY_SECONDS
        try:
            if urlsplit(uri).username:
                raise ValueError(Notice("neo4j.login_in_uri"))
            self.driver = neo4j.GraphDatabase.driver(
                uri,
                auth=self._login,
                connection_timeout=CONNECT_SECONDS,
                connection_acquisition_timeout=CONNECT_SECONDS,
                liveness_check_timeout=IDLE_SECONDS,
                max_connection_lifetime=LIFETIME_SECONDS,
                notifications_min_severity="OFF",
                telemetry_disabled=True,
            )
        except (ConfigurationError, ValueError) as error:
            raise InputError(Notice("neo4j.bad_uri", cause=error)) from None
        # A single server needs no bookmarks. After an import, one from the replaced store would block it.
        self._bookmarks = self.driver.execute_query_bookmark_manager if self._routed else None
        try:
            self.check()
        except GraphError:
            self.close()
            raise

    def close(self) -> None:
        for graph in (*self._members.values(), self):
            graph.driver.close()

    def members(self) -> Iterator["Graph"]:
        """A direct client of each of a cluster's servers that can be reached, with readers first.

        Each waits until it has what this one has written or read. They are closed with this one.
        """
        if not self._routed:
            yield self
            return
        uri = urlsplit(self.uri)
        context = dict(parse_qsl(uri.query), address=uri.netloc if uri.port else f"{uri.netloc}:{BOLT_PORT}")
        for row in self.read("meta/members", context=context, database=self.database):
            if (direct := f"{uri.scheme.replace('neo4j', 'bolt')}://{row['address']}") not in self._members:
                with suppress(GraphError):
                    self._members[direct] = Graph(direct, *self._login, self.database)
            if direct in self._members:
                member = copy(self)
                member.uri, member.driver, member._routed = direct, self._members[direct].driver, False
                yield member

    def with_timeout(self, seconds: float | None) -> "Graph":
        """A client on the same connections that fails soon if Neo4j is down or slow."""
        graph = copy(self)
        graph._timeout, graph._retry_seconds = seconds, SHORT_RETRY_SECONDS
        return graph

    def check(self) -> None:
        with self.plain_errors():
            self.driver.verify_connectivity()

    def read(self, name: str, /, **parameters: Any) -> list[GraphRow]:
        return self.read_text(cypher.query(name), parameters)

    def read_text(self, query: str, parameters: Mapping[str, Any]) -> list[GraphRow]:
        return self._run(lambda tx: _rows(tx.run(query, dict(parameters))), write=False)

    def read_latest(self, name: str) -> tuple[list[GraphRow], frozenset[str]]:
        """Read from a cluster's leader. Its bookmark makes later reads wait for a reader that has caught up.

        This lets processes on different machines see each other's writes without exchanging bookmarks.
        Beside the rows it gives the `last_change`, which is empty inside a transaction.
        """
        if self._transaction:
            return self.read(name), frozenset()
        work = neo4j.unit_of_work(timeout=self._timeout)(lambda tx: _rows(tx.run(cypher.query(name), {})))
        with self._session() as session:
            rows = session.execute_write(work) if self._routed else session.execute_read(work)
            return rows, session.last_bookmarks().raw_values

    def last_change(self) -> frozenset[str]:
        """It stays the same only while nobody writes to the graph, in whatever way."""
        with self._session(neo4j.READ_ACCESS) as session:
            session.run(neo4j.Query(cypher.query("meta/nothing"), timeout=self._timeout)).consume()
            return session.last_bookmarks().raw_values

    def settled_change(self) -> frozenset[str]:
        """The `last_change`, once reads see all of it. A large transaction is applied for a while."""
        with self._session(neo4j.READ_ACCESS) as session:
            session.run(cypher.query("meta/nothing")).consume()
            last = session.last_bookmarks().raw_values
            session.run(cypher.query("meta/nothing")).consume()  # which waits for that bookmark
            return last

    def explain(self, query: str) -> tuple[list[str], bool]:
        """A query's columns and whether it only reads, without running it."""

        def work(tx: neo4j.ManagedTransaction) -> tuple[list[str], bool]:
            result = tx.run(f"EXPLAIN {query}")
            return list(result.keys()), result.consume().query_type == "r"

        return self._run(work, write=True)

    def ids(self, name: str, /, **parameters: Any) -> list[str]:
        return [row["id"] for row in self.read(name, **parameters)]

    def stream(self, name: str, /, **parameters: Any) -> Iterator[GraphRow]:
        """Read a result that is too large to hold at once."""
        if self._transaction:
            yield from self.read(name, **parameters)
            return
        with self._session(neo4j.READ_ACCESS) as session:
            query = neo4j.Query(cypher.query(name), timeout=self._timeout)
            yield from _each_row(session.run(query, parameters))

    def write(self, name: str, /, **parameters: Any) -> list[GraphRow]:
        return self.write_together([cypher.query(name)], parameters)

    def write_batches(
        self, name: str, rows: Sequence[object], /, *, doing: str | None = None, **parameters: Any
    ) -> list[GraphRow]:
        """Run a query over `$rows`, one transaction per batch, with a bar if `doing` names the work."""
        starts = range(0, len(rows), BATCH_ROWS)
        return [
            result
            for start in (track(starts, doing) if doing else starts)
            for result in self.write(name, rows=rows[start : start + BATCH_ROWS], **parameters)
        ]

    def write_together(self, statements: Sequence[str], parameters: Mapping[str, Any]) -> list[GraphRow]:
        """Run statements in one transaction, and return the rows of the last."""

        def work(tx: neo4j.ManagedTransaction) -> list[GraphRow]:
            return [_rows(tx.run(statement, dict(parameters))) for statement in statements][-1]

        with self._guarded():
            return self._run(work, write=True)

    def transaction(self, work: Callable[["Graph"], T], *, keep: bool = True) -> T:
        """Give `work` a graph whose changes are stored together, or without `keep` not at all."""

        def attempt(tx: neo4j.ManagedTransaction) -> T:
            inside = copy(self)
            inside._transaction = tx
            result = work(inside)
            if not keep:
                raise _Discarded(result)
            return result

        try:
            with self._guarded(keep):
                return self._run(attempt, write=True)
        except _Discarded as discarded:
            return cast(T, discarded.args[0])

    def run_as_typed(self, text: str, parameters: Mapping[str, Any], *, write: bool) -> list[GraphRow]:
        """A local user's own Cypher. It is not retried, since it may not be safe to repeat."""
        with (
            self._guarded(write),
            self._session(neo4j.WRITE_ACCESS if write else neo4j.READ_ACCESS) as session,
        ):
            return _rows(session.run(text, dict(parameters)))

    @contextmanager
    def plain_errors(self) -> Iterator[None]:
        """Turn the driver's errors into one line each."""
        try:
            yield
        except AuthError as error:
            raise GraphError(Notice("neo4j.login_refused", uri=self.uri)) from error
        except Neo4jError as error:
            if error.code == "Neo.ClientError.Statement.AccessMode":
                raise InputError(Notice("neo4j.query_writes")) from error
            # After a failed write to its log, Neo4j refuses all work until a restart, and gives no cause.
            halted = "needs to be restarted" in str(error) or str(error.code).endswith("TransactionLogError")
            if halted or reports_full_disk(error):
                raise HaltedError(Notice("neo4j.halted")) from error
            raise GraphError(Notice("neo4j.refused", cause=error.message)) from error
        except (DriverError, OSError) as error:
            raise GraphError(Notice("neo4j.unreachable", uri=self.uri)) from error

    def _guarded(self, stores: bool = True) -> AbstractContextManager[None]:
        return self.guard() if stores and not self._transaction else nullcontext()

    def _run(self, work: Callable[[neo4j.ManagedTransaction], T], *, write: bool) -> T:
        if self._transaction:
            return work(self._transaction)
        timed = neo4j.unit_of_work(timeout=self._timeout)(work)
        with self._session() as session:
            return session.execute_write(timed) if write else session.execute_read(timed)

    @contextmanager
    def _session(self, mode: str = neo4j.WRITE_ACCESS) -> Iterator[neo4j.Session]:
        with (
            self.plain_errors(),
            self.driver.session(
                database=self.database,
                default_access_mode=mode,
                bookmark_manager=self._bookmarks,
                max_transaction_retry_time=self._retry_seconds,
            ) as session,
        ):
            yield session


def _rows(result: neo4j.Result) -> list[GraphRow]:
    return [*_each_row(result)]


def _each_row(result: neo4j.Result) -> Iterator[GraphRow]:
    keys = result.keys()  # `dict(record)` would search them for each value
    return (dict(zip(keys, record, strict=True)) for record in result)
