"""The fields that store a run. Each comes in two forms: one starts a job, and one also waits for it."""

from functools import wraps
from typing import Any

import strawberry

from collegium.access import CHAIR
from collegium.answers.reviewers.assignments import Comparison, Run, RunSettings
from collegium.answers.reviewers.solving import Quotas
from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.gql.jobs.running import finished
from collegium.gql.jobs.types import result_as
from collegium.gql.reviewers import inputs
from collegium.reports.jobs import Job
from collegium.service import jobs
from collegium.service.jobs.control import Task
from collegium.service.reviewers.assignment import assigning, runs
from collegium.service.reviewers.committee import conferences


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
) -> Job:
    found = await call(info, conferences.find_conference, conference)
    settings = RunSettings(
        Quotas(per_paper, max_load, min_load),
        inputs.solver_settings(solver, options),
        inputs.scoring(method, weights),
        inputs.constraints(force, forbid),
        inputs.chosen_policy(policy, found.policy),
    )
    task = Task(assigning.assign, found.name, settings)
    return await call(info, jobs.start, "assign", task, role=CHAIR, conference=found.name)


async def _repair(
    info: Info,
    conference: str,
    run: int | None = None,
    drop: list[strawberry.ID] | None = None,
    max_load: int | None = None,
    allow_partial: bool = False,
    force: list[inputs.PairInput] | None = None,
    forbid: list[inputs.PairInput] | None = None,
) -> Job:
    base, constraints = await call(info, runs.find_run, conference, run), inputs.constraints(force, forbid)
    task = Task(
        assigning.repair, base, constraints, drop=drop or (), max_load=max_load, allow_partial=allow_partial
    )
    return await call(info, jobs.start, "repair", task, role=CHAIR, conference=base.conference)


async def _rerun(info: Info, conference: str, run: int | None = None) -> Job:
    found = await call(info, runs.find_run, conference, run)
    return await call(
        info, jobs.start, "rerun", Task(assigning.rerun, found), role=CHAIR, conference=found.conference
    )


def _starting_and_waiting(starter: Any, result: type, description: str) -> tuple[Any, Any]:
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
    start_assign, assign = _starting_and_waiting(
        _assign, Run, "Assign a conference's reviewers, and store the result as its next run."
    )
    start_repair, repair = _starting_and_waiting(
        _repair, Comparison, "Fit a run to the conference as it is now, moving as few pairs as possible."
    )
    start_rerun, rerun = _starting_and_waiting(
        _rerun, Comparison, "Make a run again from its stored settings, and compare the two."
    )
