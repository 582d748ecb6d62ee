"""Long work that runs in a process of its own."""

from dataclasses import dataclass
from typing import Any

QUEUED, RUNNING, DONE, FAILED, CANCELLED = "queued", "running", "done", "failed", "cancelled"


@dataclass(frozen=True)
class Job:
    id: str
    kind: str
    owner: str
    role: str  # those who have it may see the job
    conference: str | None  # if chairs may, those of this one
    status: str
    stage: str | None
    done: int | None
    total: int | None
    warnings: list[str]
    error_code: str | None
    error: str | None
    result: Any  # as the command's `--json` gives it
    created: str
    ended: str | None
