"""The lock by which commands take turns."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from collegium.errors import BusyError
from collegium.progress import log

HURRIED_SECONDS = 3  # for which a caller who will not wait for a turn still does


@contextmanager
def taking_turns(path: Path, activity: str, *, wait: bool = True) -> Iterator[None]:
    """Hold a lock that dies with the process, and say so if another command has it first."""
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    lock = FileLock(path)
    try:
        lock.acquire(timeout=1 if wait else HURRIED_SECONDS)
    except Timeout:
        if not wait:
            raise BusyError(
                f"Other work is {activity}. Nothing was changed; try again when it ends."
            ) from None
        log.info("Waiting for another command that is %s", activity)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
