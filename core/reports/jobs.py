"""Long work that runs in a process of its own."""

from dataclasses import dataclass
from typing import Annotated, Any

from collegium.answers.fields import Id

QUEUED, RUNNING, DONE, FAILED, CANCELLED = "queued", "running", "done", "failed", "cancelled"


@dataclass(frozen=True)
class Job:
    """Long work, in a process of its own that outlives the server's. It is kept for some days after its
    end."""

    id: Annotated[Id, "For `job` and `cancelJob`."]
    kind: Annotated[
        str,
        "load, harvest, undo, build, assign, repair, rerun, train, forecast, evaluate, groups, export "
        "or erase.",
    ]
    owner: Annotated[str, "Who started it."]
    role: str  # those who have it may see the job
    conference: Annotated[str | None, "The conference whose chairs see it."]
    status: Annotated[str, "queued, running, done, failed or cancelled."]
    stage: Annotated[str | None, "What it is doing."]
    done: Annotated[int | None, "How many of this stage's steps are done."]
    total: Annotated[int | None, "How many there are, if that is known."]
    warnings: Annotated[list[str], "What the command would have warned of."]
    error_code: Annotated[str | None, "If it failed: an error's code, or INTERRUPTED if it was killed."]
    error: Annotated[str | None, "Why it failed."]
    result: Annotated[Any | None, "Once it is done, as its command's `--json` prints it."]
    created: Annotated[str, "When it was started, in UTC."]
    ended: Annotated[str | None, "When it ended, in UTC."]
