"""GraphQL's view of the answers on reviewers."""

from typing import Any

import strawberry

from collegium.gql.calls import Info, batched, call
from collegium.gql.evidence import Evidence
from collegium.gql.nodes.connections import connection, named
from collegium.gql.types import RANK, TERMS, WEAK, described
from collegium.graph.browse.walks import Step
from collegium.service.reviewers import publishing, runs


@strawberry.type(description="Which ties are conflicts. One's own paper and what is declared always are.")
class Policy:
    rules: list[str] = described("Names from `conflictRules`.")
    coauthor_years: int = described("How many years before the conference's a joint paper counts.")
    institution_years: int = described("The same for a shared institution.")
    parent_institutions: bool = described("Whether two parts of one institution count as shared.")


@strawberry.type(description="A loaded conference.")
class Conference:
    name: str = described("Its name.")
    year: int = described("Its year.")
    policy: Policy = described("The conflict policy in force.")
    submissions: int = described("How many are not withdrawn.")
    reviewers: int = described("How many are not withdrawn.")
    runs: int = described("The number of stored assignments.")
    submitted = connection("Submission", "Its submissions.", Step("Conference", "SUBMITTED_TO", "in"))
    committee = connection("Reviewer", "Its reviewers.", Step("Conference", "SERVES_ON", "in"))
    waiting_conflicts = connection(
        "WaitingConflict", "Declared conflicts that are not in force.", Step("Conference", "WAITS_AT", "in")
    )

    @strawberry.field(description="Its stored assignments, the oldest first.")
    async def stored_runs(self: Any, info: Info) -> list["Run"]:
        return await batched(info, runs.runs_of, self.name)


@strawberry.type(description="A chair's word on a pair, which holds for every later run.")
class Pin:
    paper: strawberry.ID = described("The submission's id.")
    reviewer: strawberry.ID = described("The reviewer's id.")
    decision: str = described("pinned or forbidden.")


@strawberry.type(description="Which author a reviewer is.")
class Link:
    reviewer: strawberry.ID = described("The reviewer's id.")
    name: str = described("Their name on the committee.")
    email: str | None = described("Their e-mail address.")
    status: str = described("linked, absent, unconfirmed, ambiguous, missing, duplicate or namesake.")
    is_settled: bool = described("False where the chair's word is needed.")
    basis: str | None = described("settled, id, orcid, email, `name and affiliation` or name.")
    author_id: list[strawberry.ID] = described("The authors whose papers count as the reviewer's.")
    same_as: strawberry.ID | None = described("The listing that stands for this one.")
    papers: int = described("How many count as theirs.")
    candidates: list[str] = described("Who the reviewer could be.")


@strawberry.type(description="One reason why a reviewer must not review a submission.")
class ConflictOfInterest:
    paper: strawberry.ID = described("The submission's id.")
    title: str = described("The submission's title.")
    reviewer: strawberry.ID = described("The reviewer's id.")
    reviewer_name: str = described("The reviewer's name.")
    rule: str = described("The rule that found it, or `declared`.")
    reason: str = described("The tie, in words.")
    certain: bool = described("False where it rests on a name that could be someone else's.")
    author: str | None = described("The submission's author with whom the reviewer has the tie.")
    works: list[strawberry.ID] = described("Papers that show it.")
    institution: str | None = described("The one that they share.")
    years: list[int] = described("When the tie held.")


@strawberry.type(description="Two reviewers, each of whom bid for, or was given, a submission of the other.")
class Cycle:
    kind: str = described("bids or reviews.")
    reviewer: strawberry.ID = described("The reviewer's id.")
    reviewer_name: str = described("The reviewer's name.")
    paper: strawberry.ID = described("The other reviewer's submission.")
    other_reviewer: strawberry.ID = described("The other reviewer's id.")
    other_reviewer_name: str = described("Their name.")
    other_paper: strawberry.ID = described("The first reviewer's submission.")


@strawberry.type(description="A paper and a reviewer, with their score.")
class ScoredPair:
    paper: strawberry.ID = described("The submission's id.")
    reviewer: strawberry.ID = described("The reviewer's id.")
    score: float = described("Their affinity.")


@strawberry.type(description="A reviewer chosen for a submission.")
class Assignment(ScoredPair):
    title: str = described("The submission's title.")
    reviewer_name: str = described("The reviewer's name.")
    run: int = described("The run's number.")
    weak: bool = described(WEAK)
    no_papers: bool = described("Whether the reviewer was scored from areas and bids alone.")
    forced: bool = described("Whether the chair pinned or forced the pair.")
    barred: str | None = described("Why the pair could not be made today, such as a conflict found since.")
    bid: str | None = described("The reviewer's, as it was given.")
    cited: int = described("How many of the reviewer's papers the submission cites.")
    topics: list[str] = described("The submission's topics that the reviewer covers.")
    terms: list[str] = described(TERMS)
    evidence: list[Evidence] = described("The reviewer's closest papers.")


@strawberry.type(description="How well a run serves a submission.")
class Panel:
    paper: strawberry.ID = described("The submission's id.")
    title: str = described("Its title.")
    score: float = described("The sum of its reviewers' scores.")
    coverage: float = described("How much of its topics they know, from 0 to 1.")
    unfilled: int = described("Empty seats.")
    topics: list[str] = described("The submission's topics.")
    uncovered: list[str] = described("The topics that none of them covers.")


@strawberry.type(description="How many papers a run gives a reviewer.")
class ReviewerLoad:
    reviewer: strawberry.ID = described("The reviewer's id.")
    name: str = described("Their name.")
    papers: int = described("How many they are given.")
    max_load: int = described("How many they could take.")


@strawberry.type(description="A file to save.")
class File:
    name: str = described("Its name.")
    text: str = described("Its content.")


@strawberry.type(description="A stored assignment of a conference.")
class Run:
    conference: str = described("The conference's name.")
    number: int = described("From 1.")
    created: str = described("When, in UTC.")
    inputs: str = described("A digest of all that the solver saw.")
    encoders: list[str] = described("The text models that gave the scores.")
    pairs: int = described("The number of assigned pairs.")
    total: float = described("The sum of their scores.")
    mean: float = described("The mean of their scores.")
    worst: float = described("The lowest sum of a panel's scores.")
    coverage: float = described("The mean over the panels.")
    weak: int = described("The number of weak pairs.")
    unfilled: int = described("Empty seats.")
    solver_seconds: float = described("How long the solver took.")

    @strawberry.field(
        description="All that `rerun` needs, with the names that `collegium runs --json` gives."
    )
    def settings(self: Any) -> strawberry.scalars.JSON:
        return strawberry.scalars.JSON(runs.SETTINGS.dump_python(self.settings, mode="json"))

    @strawberry.field(description="The chosen pairs.")
    async def assignments(self: Any, info: Info) -> list[Assignment]:
        return await batched(info, runs.parts_of, (self.conference, self.number), "assignments")

    @strawberry.field(description="The stand-ins for each paper or for one, if the run was asked for any.")
    async def alternates(self: Any, info: Info, paper: strawberry.ID | None = None) -> list[Assignment]:
        return await batched(info, runs.parts_of, (self.conference, self.number), "alternates", paper)

    @strawberry.field(description="Each submission's panel, the weakest first.")
    async def panels(self: Any, info: Info) -> list[Panel]:
        return await batched(info, runs.parts_of, (self.conference, self.number), "panels")

    @strawberry.field(description="Each reviewer's load, the heaviest first.")
    async def loads(self: Any, info: Info) -> list[ReviewerLoad]:
        return await batched(info, runs.parts_of, (self.conference, self.number), "loads")

    @strawberry.field(description="The run as one HTML page.")
    async def report(self: Any, info: Info) -> str:
        return str(await call(info, publishing.report, self))

    @strawberry.field(
        description="The files for hotcrp, easychair, cmt or openreview, checked for conflicts."
    )
    async def upload(self: Any, info: Info, system: str) -> list[File]:
        files = await call(info, publishing.upload_files, self, system)
        return [File(name=name, text=text) for name, text in files.items()]


@strawberry.type(description="What changed from one run to another.")
class Comparison:
    first: Run = described("The earlier run.")
    second: Run = described("The later run.")
    kept: int = described("The number of pairs in both.")
    removed: list[ScoredPair] = described("The pairs only in the first.")
    added: list[ScoredPair] = described("The pairs only in the second.")


@strawberry.type(description="The seats of a paper that could not be filled.")
class Unfilled:
    paper: strawberry.ID = described("The submission's id.")
    seats: int = described("How many.")


@strawberry.type(description="An assignment from the caller's own scores.")
class Solution:
    pairs: list[ScoredPair] = described("The chosen pairs.")
    alternates: list[ScoredPair] = described("The stand-ins, if any were asked for.")
    seed: int | None = described("The one that was given, or that `randomized` drew.")

    @strawberry.field(description="Empty unless `allowPartial` was given.")
    def unfilled(self: Any) -> list[Unfilled]:
        return [Unfilled(paper=paper, seats=seats) for paper, seats in self.unfilled.items()]


@strawberry.type(description="An author who could review a manuscript.")
class Expert:
    id: strawberry.ID = described("Their id as an author.")
    name: str = described("Their name.")
    rank: int = described(RANK)
    score: float = described("Their affinity with the manuscript.")
    weak: bool = described(WEAK)
    orcid: str | None = described("Their ORCID.")
    email: str | None = described("Their e-mail address.")
    institution: str | None = described("The latest known.")
    papers: int = described("How many they have in the graph.")
    last_year: int | None = described("Of their latest paper.")
    cited: int = described("How many of their papers the manuscript cites.")
    terms: list[str] = described(TERMS)
    evidence: list[Evidence] = described("Their closest papers.")
    author = named("Author", "Their node.")


@strawberry.type(description="The best reviewers for one manuscript.")
class Experts:
    experts: list[Expert] = described("The best first.")
    conflicted: list[ConflictOfInterest] = described("Why others who would have been among them are not.")
