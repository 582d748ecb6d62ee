"""Progress and warnings. Both go to standard error, which leaves standard output to results."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import TypeVar

import rich.progress
from filelock import FileLock, Timeout
from rich.console import Console

from collegium.errors import BusyError

HURRIED_SECONDS = 3  # for which a caller who will not wait for a turn still does
log = logging.getLogger("collegium")
T = TypeVar("T")
Watcher = Callable[[str, int, int | None], None]  # is told a stage, and how many of its items are done
watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)
request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


def track(items: Iterable[T], description: str, total: int | None = None) -> Iterable[T]:
    """Show a bar on a terminal while the items are consumed, or tell the watcher."""
    if tell := watcher.get():
        return _watched(items, description, len(items) if isinstance(items, Sized) else total, tell)
    console = Console(stderr=True)
    if not console.is_terminal or not log.isEnabledFor(logging.INFO):
        return items
    return rich.progress.track(items, description, total, console=console, transient=True)


def _watched(items: Iterable[T], stage: str, total: int | None, tell: Watcher) -> Iterator[T]:
    for done, item in enumerate(items):
        tell(stage, done, total)
        yield item


@contextmanager
def taking_turns(path: Path, activity: str, *, wait: bool = True) -> Iterator[None]:
    """Hold a lock that dies with the process, and say so if another command has it first."""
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
