"""The reviewer fields that store no run."""

from collections.abc import Sized

import strawberry

from collegium import limits
from collegium.answers.reviewers import assignments as answers
from collegium.answers.reviewers.committee import Conference, Link, UnmatchedAffiliation
from collegium.answers.reviewers.conflicts_of_interest import ConflictOfInterest, Cycle
from collegium.answers.reviewers.policy import RULES
from collegium.answers.reviewers.scores import ScoreMatrix, require_size
from collegium.answers.reviewers.solving import Quotas, ScoredPair, Solution
from collegium.errors import InputError
from collegium.gql import access
from collegium.gql.calls import Info, call
from collegium.gql.reviewers import inputs
from collegium.notices import Notice
from collegium.service.reviewers import affinity
from collegium.service.reviewers.assignment import faults, runs, solving
from collegium.service.reviewers.committee import affiliations, conferences, conflicts, links, policies
from collegium.service.reviewers.committee.pins import list_pins
from collegium.tables.records import Manuscript


@strawberry.type
class ReviewerQueries:
    @access.chairs(description="Who should review each paper? A stored run, by default the latest.")
    async def assignments(
        self,
        info: Info,
        conference: str,
        run: int | None = None,
        paper: strawberry.ID | None = None,
        role: str | None = None,
    ) -> list[answers.Assignment]:
        found = await call(info, runs.find_run, conference, run, role)
        await call(info, faults.warn_of_faults, found)
        wanted = await call(info, conferences.find_paper, conference, paper) if paper else None
        return await call(info, runs.assignments, found, wanted)

    @access.chairs(description="The conferences that the caller chairs.")
    async def conferences(self, info: Info) -> list[Conference]:
        return await call(info, conferences.list_conferences)

    @access.chairs(description="One conference.")
    async def conference(self, info: Info, name: str) -> Conference:
        return await call(info, conferences.find_conference, name)

    @access.chairs(description="The pairs that are pinned or forbidden.")
    async def pins(self, info: Info, conference: str) -> list[answers.Pin]:
        return await call(info, list_pins, conference)

    @access.chairs(description="Which author each reviewer is. Those in doubt come first.")
    async def links(self, info: Info, conference: str) -> list[Link]:
        return await call(info, links.links, conference)

    @access.chairs(description="The reviewers' and authors' affiliations that match no known institution.")
    async def unmatched_affiliations(self, info: Info, conference: str) -> list[UnmatchedAffiliation]:
        return await call(info, affiliations.unmatched_affiliations, conference)

    @access.chairs(description="A conference's conflicts of interest, as the graph stands now.")
    async def conflicts(self, info: Info, conference: str) -> list[ConflictOfInterest]:
        return await call(info, conflicts.current_conflicts, conference)

    @access.chairs(description="The rules that a policy can name: those built in, and those installed.")
    async def conflict_rules(self, info: Info) -> list[str]:
        return [*RULES, *await call(info, policies.installed_rules)]

    @access.anyone(description="The policies that come with Collegium.")
    def conflict_presets(self) -> list[str]:
        return policies.presets()

    @access.chairs(description="Reciprocal bids, and the review cycles of a run, by default the latest.")
    async def cycles(self, info: Info, conference: str, run: int | None = None) -> list[Cycle]:
        return await call(info, conflicts.cycles, conference, run)

    @access.chairs(description="A conference's stored runs.")
    async def runs(self, info: Info, conference: str) -> list[answers.Run]:
        return await call(info, runs.list_runs, conference)

    @access.chairs(description="One stored run, by default the latest of the role, or of the reviewers.")
    async def run(
        self, info: Info, conference: str, number: int | None = None, role: str | None = None
    ) -> answers.Run:
        return await call(info, runs.find_run, conference, number, role)

    @access.chairs(description="What changed from one run to another.")
    async def compare(self, info: Info, conference: str, first: int, second: int) -> answers.Comparison:
        one, other = [await call(info, runs.find_run, conference, number) for number in (first, second)]
        return await call(info, runs.compare, one, other)

    @access.chairs(description="Score every submission against every reviewer. The graph is not used.")
    async def affinity(
        self,
        info: Info,
        submissions: list[inputs.PaperInput],
        archives: list[inputs.ArchiveInput],
        method: str | None = None,
        weights: inputs.WeightsInput | None = None,
    ) -> list[ScoredPair]:
        require_size(len(submissions), len(archives), limits.REQUEST_PAIRS)
        papers = {
            str(archive.reviewer): [Manuscript.parse(vars(paper)) for paper in archive.papers]
            for archive in archives
        }
        _require_distinct("reviewer", papers, archives)
        _require_distinct("submission", {paper.id for paper in submissions}, submissions)
        asked = [Manuscript.parse(vars(paper)) for paper in submissions]
        scores = await call(info, affinity.affinity, asked, papers, inputs.scoring(method, weights))
        return [ScoredPair(*pair) for pair in scores.pairs()]

    @access.chairs(description="Assign reviewers from your own scores. The graph is not used.")
    async def solve(
        self,
        info: Info,
        scores: list[inputs.ScoreInput],
        per_paper: int,
        max_load: int,
        min_load: int = 0,
        solver: str = "optimal",
        options: inputs.SolverInput | None = None,
        force: list[inputs.PairInput] | None = None,
        forbid: list[inputs.PairInput] | None = None,
        quotas: list[inputs.QuotaInput] | None = None,
    ) -> Solution:
        pairs = ((score.paper, score.reviewer, score.score) for score in scores)
        max_loads = {str(quota.reviewer): quota.max_load for quota in quotas or ()}
        _require_distinct("quota's reviewer", max_loads, quotas or ())
        asked = Quotas(per_paper, max_load, min_load), inputs.solver_settings(solver, options)
        matrix = ScoreMatrix.from_pairs(pairs, most=limits.REQUEST_PAIRS)
        constraints = inputs.constraints(force, forbid)
        return await call(info, lambda _: solving.solve(matrix, *asked, constraints, max_loads=max_loads))


def _require_distinct(what: str, ids: Sized, given: Sized) -> None:
    if len(ids) != len(given):
        raise InputError(Notice("solving.repeated_id", what=what))
