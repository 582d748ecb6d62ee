"""GraphQL's view of the answers on reviewers."""

import strawberry
from strawberry.scalars import JSON

from collegium.answers.reviewers import assignments as answers
from collegium.answers.reviewers.solving import Solution
from collegium.gql.calls import Info, batched, call
from collegium.gql.nodes.connections import connection
from collegium.gql.outputs import output, resolved
from collegium.gql.types import described
from collegium.graph.browse.walks import Step
from collegium.service.reviewers.assignment import publishing, runs


@strawberry.type(description="A file to save.")
class File:
    name: str = described("Its name.")
    text: str = described("Its content.")


@strawberry.type(description="The seats of a paper that could not be filled.")
class Unfilled:
    paper: strawberry.ID = described("The submission's id.")
    seats: int = described("How many.")


async def _stored_runs(root: answers.Conference, info: Info) -> list[answers.Run]:
    return await batched(info, runs.runs_of, root.name)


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


async def _upload(root: answers.Run, info: Info, system: str) -> list[File]:
    files = await call(info, publishing.upload_files, root, system)
    return [File(name=name, text=text) for name, text in files.items()]


def _unfilled(root: Solution) -> list[Unfilled]:
    return [Unfilled(paper=strawberry.ID(paper), seats=seats) for paper, seats in root.unfilled.items()]


OUTPUTS = [
    output(
        answers.Conference,
        submitted=connection("Submission", "Its submissions.", Step("Conference", "SUBMITTED_TO", "in")),
        committee=connection("Reviewer", "Its reviewers.", Step("Conference", "SERVES_ON", "in")),
        waiting_conflicts=connection(
            "WaitingConflict",
            "Declared conflicts that are not in force.",
            Step("Conference", "WAITS_AT", "in"),
        ),
        stored_runs=resolved(_stored_runs, "Its stored assignments, the oldest first."),
    ),
    output(
        answers.Run,
        settings=resolved(
            _settings, "All that `rerun` needs, with the names that `collegium runs --json` gives."
        ),
        assignments=resolved(_assignments, "The chosen pairs."),
        alternates=resolved(
            _alternates, "The stand-ins for each paper or for one, if the run was asked for any."
        ),
        panels=resolved(_panels, "Each submission's panel, the weakest first."),
        loads=resolved(_loads, "Each reviewer's load, the heaviest first."),
        report=resolved(_report, "The run as one HTML page."),
        upload=resolved(
            _upload, "The files for hotcrp, easychair, cmt or openreview, checked for conflicts."
        ),
    ),
    output(Solution, unfilled=resolved(_unfilled, "Empty unless `allowPartial` was given.")),
    *map(output, (answers.Pin, answers.Link, answers.Cycle, answers.Comparison)),
    *map(output, (answers.Assignment, answers.Panel, answers.ReviewerLoad, answers.UnmatchedAffiliation)),
]
