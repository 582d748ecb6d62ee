"""The lock by which commands take turns."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from collegium.errors import BusyError
from collegium.runtime.progress import announce


@contextmanager
def taking_turns(path: Path, activity: str, *, wait: float | None = None) -> Iterator[None]:
    """Hold a lock that dies with the process, and say so if another command has it first.

    `wait` is the most seconds to wait for it.
    """
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    lock = FileLock(path)
    try:
        lock.acquire(timeout=wait or 1)
    except Timeout:
        if wait:
            raise BusyError(
                f"Other work is {activity}. Nothing was changed; try again when it ends."
            ) from None
        announce(f"Waiting for another command that is {activity}")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
