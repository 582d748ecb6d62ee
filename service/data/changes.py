"""The record of who changed what. It holds ids and names of things, and no text of a manuscript or demand."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from string import Formatter
from typing import Any, ParamSpec, TypeVar

from collegium import limits
from collegium.errors import StorageError, require_range
from collegium.notices import some
from collegium.reports.admin import RecordedChange
from collegium.runtime.progress import request_id
from collegium.service.admin.registry import now, registry
from collegium.service.data.erase.kept_marks import redacted
from collegium.service.workspace import Workspace

P = ParamSpec("P")
T = TypeVar("T")
# By time, since a restore adds earlier changes under later numbers.
_NEWEST = """SELECT * FROM changes
WHERE coalesce((time, number) < (SELECT time, number FROM changes WHERE number = ?1), number < ?1, true)
ORDER BY time DESC, number DESC LIMIT ?2"""


class _Describer(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return some(value, 20) if isinstance(value, list | tuple) else str("" if value is None else value)


def recorded(action: str, subject: str = "") -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Record each call of a service before it starts. `subject` is filled in from its arguments."""

    def decorate(service: Callable[P, T]) -> Callable[P, T]:
        @wraps(service)
        def run(*arguments: P.args, **options: P.kwargs) -> T:
            given = inspect.signature(service).bind(*arguments, **options)
            given.apply_defaults()
            if given.arguments.get("dry_run"):
                return service(*arguments, **options)
            workspace = given.arguments["workspace"]
            text = _Describer().format(subject, **given.arguments).strip(" ,")[: limits.NAME_CHARACTERS]
            text = redacted(workspace.settings.home, text)
            row = now(), workspace.caller.name, action, text.encode(errors="replace").decode()
            with registry(workspace.settings.home) as database:
                insert = "INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, 'started', ?)"
                number = database.execute(insert, (*row, request_id.get())).lastrowid
            try:
                result = service(*arguments, **options)
            except BaseException as error:
                fault = getattr(error, "code", "INTERNAL") if isinstance(error, Exception) else "CANCELLED"
                _conclude(workspace, number, str(fault))
                raise
            _conclude(workspace, number, "done")
            return result

        return run

    return decorate


def list_changes(workspace: Workspace, last: int = 100, before: int | None = None) -> list[RecordedChange]:
    """List the recorded changes, the newest first."""
    workspace.caller.require()
    require_range("The number of changes", last, 1, limits.TOP)
    with registry(workspace.settings.home) as database:
        return [RecordedChange(**row) for row in database.execute(_NEWEST, (before, last))]


def _conclude(workspace: Workspace, number: int | None, outcome: str) -> None:
    # On a full disk, the service's own result or error matters more.
    with suppress(StorageError), registry(workspace.settings.home) as database:
        database.execute("UPDATE changes SET outcome = ? WHERE number = ?", (outcome, number))
