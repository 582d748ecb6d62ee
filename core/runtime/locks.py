"""Let commands take turns by a lock on a file."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from collegium.errors import BusyError
from collegium.notices import Notice
from collegium.runtime.progress import announce

_ACTIVITIES = {"write": "neo4j.changing_graph", "upgrade": "neo4j.preparing_graph"}


@contextmanager
def taking_turns(path: Path, activity: str, *, wait: float | None = None) -> Iterator[None]:
    """Hold a lock that dies with the process, and say so if another command has it first.

    `activity` is a notice of what the holder does. `wait` is the most seconds to wait.
    """
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    lock = FileLock(path)
    try:
        lock.acquire(timeout=wait or 1)
    except Timeout:
        if wait:
            raise BusyError(Notice("runtime.busy", activity=activity)) from None
        announce(Notice("runtime.waiting", activity=activity))
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def turn(home: Path, name: str, *, wait: float | None = None) -> AbstractContextManager[None]:
    """The lock "write" or "upgrade", by which the commands of one home take turns."""
    return taking_turns(home / f"{name}.lock", Notice(_ACTIVITIES[name]), wait=wait)
