"""A warning goes to whoever asked for the work: a command, a request, a job, or a Python program's log."""

import logging
from collections.abc import Callable
from contextvars import ContextVar

log = logging.getLogger("collegium")
listener: ContextVar[Callable[[str], None]] = ContextVar("listener", default=log.warning)


def warn(notice: str) -> None:
    listener.get()(notice)
