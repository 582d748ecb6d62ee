"""What a network caller and the log may be told of a failure."""

import re
import traceback
from pathlib import Path

from collegium.errors import CollegiumError, GraphError, StorageError
from collegium.runtime.files import tells_of_full_disk
from collegium.settings import Settings

_GRAPH = (
    "Neo4j is not available, or refused the work. Try again soon. If it lasts, the server's administrator "
    "can find the cause with `collegium doctor`."
)


def failure(error: BaseException, settings: Settings) -> tuple[str, str]:
    """A code and a message. Neo4j's and Python's own words can quote anyone's data, so they are withheld."""
    if isinstance(error, GraphError):
        return error.code, _GRAPH
    if isinstance(error, CollegiumError):
        return error.code, without_paths(str(error), settings)
    if tells_of_full_disk(error):
        return StorageError.code, "The server's disk is full. Try again once its administrator has made room."
    return "INTERNAL", "The server failed. Its log says where, under this request's id."


def without_paths(text: str, settings: Settings) -> str:
    text = re.sub(re.escape(str(settings.home)) + r"[/\\]jobs[/\\]\w+[/\\]\w+[/\\]", "", text)
    return text.replace(str(settings.home), "HOME").replace(str(settings.cache), "CACHE")


def trace(error: BaseException) -> dict[str, object]:
    """Its kind and place, and not its message."""
    cause = error.__cause__ or error
    frames = traceback.extract_tb(cause.__traceback__)[-8:]
    places = [f"{Path(*Path(each.filename).parts[-2:])}:{each.lineno} {each.name}" for each in frames]
    return {"fault": type(cause).__name__, "fault_code": getattr(cause, "code", None), "trace": places}
