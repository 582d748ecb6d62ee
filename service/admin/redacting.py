"""What a network caller and the log may be told of a failure."""

import re
import traceback
from pathlib import Path
from typing import Any

from collegium.errors import CollegiumError, GraphError, StorageError
from collegium.notices import Notice
from collegium.runtime.files import reports_full_disk
from collegium.settings import Settings


def failure(error: BaseException, settings: Settings) -> tuple[str, str]:
    """A code and a notice. Neo4j's and Python's own words can quote anyone's data, so they are withheld."""
    if isinstance(error, GraphError):
        return error.code, Notice("server.graph_failed")
    if isinstance(error, CollegiumError):
        return error.code, without_paths(error.notice, settings)
    if reports_full_disk(error):
        return StorageError.code, Notice("server.disk_full")
    return "INTERNAL", Notice("server.failed")


def without_paths(value: Any, settings: Settings) -> Any:
    """A text, a notice or JSON, without the server's folders."""
    if isinstance(value, Notice):
        return Notice(value.code, **without_paths(value.parameters, settings))
    if isinstance(value, dict):
        return {key: without_paths(item, settings) for key, item in value.items()}
    if isinstance(value, list):
        return [without_paths(item, settings) for item in value]
    if not isinstance(value, str):
        return value
    text = re.sub(re.escape(str(settings.home)) + r"[/\\]jobs[/\\]\w+[/\\]\w+[/\\]", "", value)
    return text.replace(str(settings.home), "HOME").replace(str(settings.cache), "CACHE")


def trace(error: BaseException) -> dict[str, object]:
    """Its kind and place, and not its message."""
    cause = error.__cause__ or error
    frames = traceback.extract_tb(cause.__traceback__)[-8:]
    places = [f"{Path(*Path(frame.filename).parts[-2:])}:{frame.lineno} {frame.name}" for frame in frames]
    return {"fault": type(cause).__name__, "fault_code": getattr(cause, "code", None), "trace": places}
