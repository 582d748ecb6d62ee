"""GraphQL's view of a job, with its result as the type that its service returned."""

from typing import Any, TypeVar
from urllib.parse import quote

import strawberry
from pydantic import TypeAdapter

from collegium.answers.reviewers.assignments import Comparison, Run
from collegium.answers.reviewers.committee import ReviewerHarvest
from collegium.gql.calls import Info
from collegium.gql.outputs import output, resolved
from collegium.gql.types import described
from collegium.gql.wording import wording
from collegium.notices import worded
from collegium.reports.builds import BuildStep
from collegium.reports.jobs import Job
from collegium.reports.loads import LoadReport
from collegium.service import jobs

Result = TypeVar("Result")


@strawberry.type(description="A file that a job has made.")
class Download:
    name: str = described("Its name.")
    url: str = described("Its path on this server. GET it with the same token.")


def result_as(answer: type[Result], job: Job) -> Result:
    """Pydantic would turn its notices into their English texts, so they are worded first."""
    return TypeAdapter(answer).validate_python(worded(job.result, wording.get()))


def _result(answer: Any, description: str, *kinds: str) -> Any:
    """A field that is null unless the job is of one of these kinds, and is done."""

    def resolve(root: Job) -> object:
        return result_as(answer, root) if root.kind in kinds and root.result else None

    return strawberry.field(resolve, description=description, graphql_type=answer | None)


def _reviewer_harvest(root: Job) -> ReviewerHarvest | None:
    return (
        result_as(ReviewerHarvest, root)
        if root.kind == "harvest" and root.conference and root.result
        else None
    )


def _files(root: Job, info: Info) -> list[Download]:
    names = [path.name for path in jobs.downloads(info.context.workspace, root)]
    return [Download(name=name, url=f"/jobs/{root.id}/{quote(name)}") for name in names]


OUTPUTS = [
    output(
        Job,
        load=_result(LoadReport, "The result of a load.", "load"),
        steps=_result(list[BuildStep], "The result of a build.", "build"),
        run=_result(Run, "The result of an assignment.", "assign"),
        comparison=_result(Comparison, "The result of a repair or a rerun.", "repair", "rerun"),
        reviewer_harvest=resolved(_reviewer_harvest, "The result of `startReviewerHarvest`."),
        files=resolved(_files, "An export, a backtest's report, or a load's rejected records."),
    )
]
