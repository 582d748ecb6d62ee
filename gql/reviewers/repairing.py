"""The fields that make a run from an earlier one."""

import strawberry

from collegium.access import CHAIR
from collegium.answers.reviewers.assignments import Comparison
from collegium.gql.calls import Info, call
from collegium.gql.reviewers import inputs
from collegium.gql.reviewers.assigning import starting_and_waiting
from collegium.reports.jobs import Job
from collegium.service import jobs
from collegium.service.jobs.control import Task
from collegium.service.reviewers.assignment import repairing, runs


async def _repair(
    info: Info,
    conference: str,
    run: int | None = None,
    drop: list[strawberry.ID] | None = None,
    max_load: int | None = None,
    allow_partial: bool = False,
    force: list[inputs.PairInput] | None = None,
    forbid: list[inputs.PairInput] | None = None,
    per_paper: int | None = None,
    min_load: int | None = None,
    role: str | None = None,
) -> Job:
    base, constraints = (
        await call(info, runs.find_run, conference, run, role),
        inputs.constraints(force, forbid),
    )
    task = Task(
        repairing.repair,
        base,
        constraints,
        drop=drop or (),
        per_paper=per_paper,
        max_load=max_load,
        min_load=min_load,
        allow_partial=allow_partial,
    )
    return await call(info, jobs.start, "repair", task, role=CHAIR, conference=base.conference)


async def _rerun(info: Info, conference: str, run: int | None = None, role: str | None = None) -> Job:
    found = await call(info, runs.find_run, conference, run, role)
    return await call(
        info, jobs.start, "rerun", Task(repairing.rerun, found), role=CHAIR, conference=found.conference
    )


@strawberry.type
class RepairMutations:
    start_repair, repair = starting_and_waiting(
        _repair, Comparison, "Fit a run to the conference as it is now, moving as few pairs as possible."
    )
    start_rerun, rerun = starting_and_waiting(
        _rerun, Comparison, "Make a run again from its stored settings, and compare the two."
    )
