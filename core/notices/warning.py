"""A warning goes to whoever asked for the work: a command, a request, a job, or a Python program's log."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

log = logging.getLogger("collegium")
listener: ContextVar[Callable[[str], None]] = ContextVar("listener", default=log.warning)


def warn(notice: str) -> None:
    listener.get()(notice)


@contextmanager
def unheard() -> Iterator[None]:
    """Drop the warnings of a question whose answer nobody is shown."""
    before = listener.set(lambda _: None)
    try:
        yield
    finally:
        listener.reset(before)
