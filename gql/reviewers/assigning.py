"""The fields that store a run. Each comes in two forms: one starts a job, and one also waits for it."""

from functools import wraps
from typing import Any

import strawberry

from collegium.access import CHAIR
from collegium.answers.reviewers.assignments import Run, RunSettings
from collegium.answers.reviewers.solving import Quotas
from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.gql.jobs.running import finished
from collegium.gql.jobs.types import result_as
from collegium.gql.reviewers import inputs
from collegium.reports.jobs import Job
from collegium.service import jobs
from collegium.service.jobs.control import Task
from collegium.service.reviewers.assignment import assigning
from collegium.service.reviewers.committee import conferences
from collegium.tables.roles import REVIEWER


async def _assign(
    info: Info,
    conference: str,
    per_paper: int,
    max_load: int,
    min_load: int = 0,
    solver: str = "optimal",
    options: inputs.SolverInput | None = None,
    method: str | None = None,
    weights: inputs.WeightsInput | None = None,
    policy: inputs.PolicyInput | None = None,
    force: list[inputs.PairInput] | None = None,
    forbid: list[inputs.PairInput] | None = None,
    role: str = REVIEWER,
) -> Job:
    found = await call(info, conferences.find_conference, conference)
    settings = RunSettings(
        Quotas(per_paper, max_load, min_load),
        inputs.solver_settings(solver, options),
        inputs.scoring(method, weights),
        inputs.constraints(force, forbid),
        inputs.chosen_policy(policy, found.policy),
        role=role,
    )
    task = Task(assigning.assign, found.name, settings)
    return await call(info, jobs.start, "assign", task, role=CHAIR, conference=found.name)


def starting_and_waiting(starter: Any, result: type, description: str) -> tuple[Any, Any]:
    @wraps(starter)  # for its arguments
    async def waiter(info: Info, **arguments: Any) -> Any:
        job = await finished(info, await starter(info, **arguments))
        return result_as(result, job)

    return (
        access.chairs(starter, description=f"{description} It gives the job at once."),
        access.chairs(waiter, description=f"{description} It waits for the job.", graphql_type=result),
    )


@strawberry.type
class AssignmentMutations:
    start_assign, assign = starting_and_waiting(
        _assign, Run, "Assign a conference's reviewers, and store the result as its next run."
    )
