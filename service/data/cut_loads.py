"""Find loads that were cut short. The ledger lists a running load as unfinished too, so it holds a lock."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import reduce
from pathlib import Path, PurePath

from filelock import FileLock, Timeout

from collegium.access import OFFICER
from collegium.graph.client import Graph
from collegium.notices import Notice, warn
from collegium.reports.admin import Check
from collegium.reports.loads import CutLoad
from collegium.service.workspace import Workspace

PROBE_SECONDS = 0.2  # another process that only looks has let go of the lock by then


def cut_loads(workspace: Workspace) -> list[CutLoad]:
    """A chair is told of loads into their conferences, and an officer of loads into no conference."""
    caller = workspace.caller
    return [
        load
        for load in _cut(workspace.graph, workspace.settings.home)
        if (caller.chairs(load.conference) if load.conference else caller.has(OFFICER))
    ]


def warn_of_cut_loads(workspace: Workspace) -> None:
    for load in cut_loads(workspace):
        warn(_joined([load.message, load.mend]))


def check_loads(graph: Graph | None, home: Path) -> Check:
    """The check for `doctor`, which passes no graph if opening it would change it."""
    if not graph:
        return Check("loads", "skipped", Notice("loads.unchecked"), Notice("loads.check_later"))
    if not (cut := _cut(graph, home)):
        return Check("loads", "ok", Notice("loads.none_cut_short"))
    return Check(
        "loads", "warning", _joined(load.message for load in cut), _joined(load.mend for load in cut)
    )


def _joined(sentences: Iterable[str]) -> str:
    return reduce(lambda first, second: Notice("general.both", first=first, second=second), sentences)


def _cut(graph: Graph, home: Path) -> list[CutLoad]:
    idle = {load for load in graph.ids("ledger/unfinished") if not _is_running(home, load)}
    # Read again, for one may have ended well between the first reading and the look at its lock.
    return [
        CutLoad(load["id"], [PurePath(file).name for file in load["files"]], load["conference"])
        for load in (graph.read("ledger/loads") if idle else ())
        if load["id"] in idle and not load["finished"]
    ]


@contextmanager
def running(home: Path, load: str) -> Iterator[None]:
    """Hold a lock while a load is written or undone. The lock dies with the process."""
    try:
        with FileLock(_lock(home, load)):
            yield
    finally:
        _lock(home, load).unlink(missing_ok=True)


def _is_running(home: Path, load: str) -> bool:
    if not _lock(home, load).exists():
        return False
    try:
        with FileLock(_lock(home, load), timeout=PROBE_SECONDS):
            return False
    except Timeout:
        return True


def _lock(home: Path, load: str) -> Path:
    return home / f"load-{load}.lock"
