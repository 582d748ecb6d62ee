"""Progress goes to a job's watcher, or to standard error, which leaves standard output to results."""

import logging
import time
from collections.abc import Callable, Iterable, Iterator, Sized
from contextvars import ContextVar
from datetime import timedelta
from typing import TypeVar

import rich.progress
from rich.console import Console

from collegium.notices import Notice

QUIET_SECONDS = 30  # between two lines that give the time left
log = logging.getLogger("collegium")
T = TypeVar("T")
Batch = TypeVar("Batch", bound=Sized)
Watcher = Callable[[str, int | None, int | None], None]  # is told a stage, and how many of its items are done
watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)
request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


def announce(stage: str) -> None:
    """Say what the work is about to do."""
    if tell := watcher.get():
        tell(stage, None, None)
    else:
        log.info(stage)


def track(items: Iterable[T], description: str, total: int | None = None) -> Iterable[T]:
    """Show a bar on a terminal while the items are consumed, or tell the watcher."""
    if tell := watcher.get():
        return _watched(items, description, len(items) if isinstance(items, Sized) else total, tell)
    console = Console(stderr=True)
    if not console.is_terminal or not log.isEnabledFor(logging.INFO):
        return items
    return rich.progress.track(items, description, total, console=console, transient=True)


def count_down(batches: Iterable[Batch], description: str, total: int) -> Iterator[Batch]:
    """For work that can take hours: give the time left for `total` items, which come in batches.

    It is told to the watcher or else logged, so that it also shows where there is no terminal.
    """
    tell, done, timed = watcher.get(), 0, 0
    began = said = 0.0
    for batch in batches if tell else track(batches, description):
        yield batch
        now, done = time.monotonic(), done + len(batch)
        if not timed:  # the first batch also waited for the work to be set up
            began, said, timed = now, now, done
            continue
        left = timedelta(seconds=round((now - began) / (done - timed) * (total - done)))
        if tell:
            tell(Notice("general.time_left", stage=description, left=left), done, total)
        elif now - said >= QUIET_SECONDS:
            said = now
            log.info(Notice("general.counted", stage=description, done=done, total=total, left=left))


def _watched(items: Iterable[T], stage: str, total: int | None, tell: Watcher) -> Iterator[T]:
    for done, item in enumerate(items):
        tell(stage, done, total)
        yield item
