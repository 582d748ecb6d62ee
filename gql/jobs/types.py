"""GraphQL's view of a job."""

from functools import cache
from typing import Any
from urllib.parse import quote

import strawberry
from pydantic import TypeAdapter

from collegium import answers, limits
from collegium.answers.reviewers import assignments
from collegium.gql.calls import Info
from collegium.gql.data.types import BuildStep, LoadReport
from collegium.gql.reviewers.types import Comparison, Run
from collegium.gql.types import described
from collegium.service import jobs

_RECORDS = {
    "load": answers.LoadReport,
    "build": list[answers.BuildStep],
    "assign": assignments.Run,
    **dict.fromkeys(("repair", "rerun"), assignments.Comparison),
}


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(_RECORDS[kind])


def result_of(job: Any, *kinds: str) -> Any:
    """As the service returned it, if the job is of one of these kinds and is done."""
    return _adapter(job.kind).validate_python(job.result) if job.kind in kinds and job.result else None


@strawberry.type(description="A file that a job has made.")
class Download:
    name: str = described("Its name.")
    url: str = described("Its path on this server. GET it with the same token.")


@strawberry.type(
    description="Long work, in a process of its own that outlives the server's. It is kept for "
    f"{limits.JOB_DAYS} days after its end."
)
class Job:
    id: strawberry.ID = described("For `job` and `cancelJob`.")
    kind: str = described(
        "load, harvest, undo, build, assign, repair, rerun, train, forecast, evaluate, groups, export "
        "or erase."
    )
    owner: str = described("Who started it.")
    conference: str | None = described("The conference whose chairs see it.")
    status: str = described("queued, running, done, failed or cancelled.")
    stage: str | None = described("What it is doing.")
    done: int | None = described("How many of this stage's steps are done.")
    total: int | None = described("How many there are, if that is known.")
    warnings: list[str] = described("What the command would have warned of.")
    error_code: str | None = described("If it failed: an error's code, or INTERRUPTED if it was killed.")
    error: str | None = described("Why it failed.")
    result: strawberry.scalars.JSON | None = described(
        "Once it is done, as its command's `--json` prints it."
    )
    created: str = described("When it was started, in UTC.")
    ended: str | None = described("When it ended, in UTC.")

    @strawberry.field(description="The result of a load.")
    def load(self) -> LoadReport | None:
        return result_of(self, "load")

    @strawberry.field(description="The result of a build.")
    def steps(self) -> list[BuildStep] | None:
        return result_of(self, "build")

    @strawberry.field(description="The result of an assignment.")
    def run(self) -> Run | None:
        return result_of(self, "assign")

    @strawberry.field(description="The result of a repair or a rerun.")
    def comparison(self) -> Comparison | None:
        return result_of(self, "repair", "rerun")

    @strawberry.field(description="An export, a backtest's report, or a load's rejected records.")
    def files(self: Any, info: Info) -> list[Download]:
        names = [path.name for path in jobs.downloads(info.context.workspace, self)]
        return [Download(name=name, url=f"/jobs/{self.id}/{quote(name)}") for name in names]
