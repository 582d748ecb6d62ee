"""Which load is being written or undone right now. The ledger lists it as it does one that was cut short."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

PROBE_SECONDS = 0.2  # another who only looks has let go of the lock by then


@contextmanager
def at_work(home: Path, load: str) -> Iterator[None]:
    """Around the writing or undoing of a load, in the turn to write. The lock dies with the process."""
    try:
        with FileLock(_lock(home, load)):
            yield
    finally:
        _lock(home, load).unlink(missing_ok=True)


def is_at_work(home: Path, load: str) -> bool:
    if not _lock(home, load).exists():
        return False
    try:
        with FileLock(_lock(home, load), timeout=PROBE_SECONDS):
            return False
    except Timeout:
        return True


def _lock(home: Path, load: str) -> Path:
    return home / f"load-{load}.lock"
