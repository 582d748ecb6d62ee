"""GraphQL's view of the answers on reviewers."""

import strawberry
from strawberry.scalars import JSON

from collegium.answers.reviewers import assignments as answers
from collegium.answers.reviewers import run_faults
from collegium.answers.reviewers.committee import Conference, Link, UnmatchedAffiliation
from collegium.answers.reviewers.conflicts_of_interest import Cycle
from collegium.answers.reviewers.makeup import Headcount, Makeup, Roster, Track
from collegium.answers.reviewers.run_exports import File, RunExport
from collegium.answers.reviewers.solving import Solution
from collegium.gql.calls import Info, batched, call
from collegium.gql.nodes.connections import connection
from collegium.gql.outputs import output, resolved
from collegium.gql.types import described
from collegium.graph.browse.walks import Step
from collegium.service.reviewers.assignment import faults, publishing, repairing, runs
from collegium.service.reviewers.committee import makeup


@strawberry.type(description="The seats of a paper that could not be filled.")
class Unfilled:
    paper: strawberry.ID = described("The submission's id.")
    seats: int = described("How many.")


async def _stored_runs(root: Conference, info: Info) -> list[answers.Run]:
    return await batched(info, runs.runs_of, root.name)


async def _roster(root: Conference, info: Info) -> Roster:
    return await call(info, makeup.roster, root.name)


async def _system(root: Conference, info: Info) -> str:
    return await call(info, publishing.source_system, root.name)


async def _faults(root: answers.Run, info: Info) -> list[run_faults.Fault]:
    return await batched(info, faults.faults_of, (root.conference, root.number))


async def _holds(root: answers.Run, info: Info) -> bool:
    return not await _faults(root, info)


async def _repair_check(root: answers.Run, info: Info) -> run_faults.RepairCheck:
    return await call(info, repairing.check_repair, root)


async def _makeup(root: Conference, info: Info) -> Makeup:
    return await call(info, makeup.makeup, root.name)


def _settings(root: answers.Run) -> JSON:
    return JSON(runs.SETTINGS.dump_python(root.settings, mode="json"))


async def _assignments(root: answers.Run, info: Info) -> list[answers.Assignment]:
    return await batched(info, runs.parts_of, (root.conference, root.number), "assignments")


async def _alternates(
    root: answers.Run, info: Info, paper: strawberry.ID | None = None
) -> list[answers.Assignment]:
    return await batched(info, runs.parts_of, (root.conference, root.number), "alternates", paper)


async def _panels(root: answers.Run, info: Info) -> list[answers.Panel]:
    return await batched(info, runs.parts_of, (root.conference, root.number), "panels")


async def _loads(root: answers.Run, info: Info) -> list[answers.ReviewerLoad]:
    return await batched(info, runs.parts_of, (root.conference, root.number), "loads")


async def _report(root: answers.Run, info: Info) -> str:
    return await call(info, publishing.report, root)


async def _upload(root: answers.Run, info: Info, system: str | None = None) -> list[File]:
    files = await call(info, publishing.upload_files, root, system)
    return [File(name, text) for name, text in files.items()]


async def _export_preview(root: answers.Run, info: Info, system: str | None = None) -> RunExport:
    return await call(info, publishing.preview_export, root, system)


def _unfilled(root: Solution) -> list[Unfilled]:
    return [Unfilled(paper=strawberry.ID(paper), seats=seats) for paper, seats in root.unfilled.items()]


OUTPUTS = [
    *map(output, (Roster, run_faults.Fault, run_faults.RepairCheck, RunExport)),
    output(
        Conference,
        submitted=connection("Submission", "Its submissions.", Step("Conference", "SUBMITTED_TO", "in")),
        committee=connection("Reviewer", "Its reviewers.", Step("Conference", "SERVES_ON", "in")),
        waiting_conflicts=connection(
            "WaitingConflict",
            "Declared conflicts that are not in force.",
            Step("Conference", "WAITS_AT", "in"),
        ),
        makeup=resolved(_makeup, "Its roles, tracks and labels."),
        stored_runs=resolved(_stored_runs, "Its stored assignments, the oldest first."),
        roster=resolved(_roster, "Every submission and member, with those who were withdrawn."),
        system=resolved(_system, "The conference system that its data came from, or `lists` if none."),
    ),
    output(
        answers.Run,
        settings=resolved(
            _settings, "All that `rerun` needs, with the names that `collegium runs --json` gives."
        ),
        holds=resolved(_holds, "Whether it still fits the conference, which is when it has no `faults`."),
        faults=resolved(_faults, "What has changed since, that `repair` would mend."),
        repair_check=resolved(_repair_check, "Whether `repair` would succeed. It reads no text."),
        assignments=resolved(_assignments, "The chosen pairs."),
        alternates=resolved(
            _alternates, "The stand-ins for each paper or for one, if the run was asked for any."
        ),
        panels=resolved(_panels, "Each submission's panel, the weakest first."),
        loads=resolved(_loads, "Each reviewer's load, the heaviest first."),
        report=resolved(_report, "The run as one HTML page."),
        export_preview=resolved(
            _export_preview, "All that `exportRun` would give, without noting an export."
        ),
        upload=resolved(
            _upload, "The files that `exportRun` would give. Later removals are not counted from this."
        ),
    ),
    *map(output, (Headcount, Track, Makeup)),
    output(Solution, unfilled=resolved(_unfilled, "Empty unless `allowPartial` was given.")),
    *map(output, (answers.Pin, Link, Cycle, answers.Comparison)),
    *map(output, (answers.Assignment, answers.Panel, answers.ReviewerLoad, UnmatchedAffiliation)),
]
