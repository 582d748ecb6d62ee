"""Assign a conference's reviewers, and store the run."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from collegium.answers.reviewers.assignments import Run, RunSettings
from collegium.answers.reviewers.committee import Conference
from collegium.answers.reviewers.conflicts_of_interest import ConflictOfInterest, some_conflicts
from collegium.answers.reviewers.policy import Policy
from collegium.answers.reviewers.solving import Constraints, Solution, SolverSettings
from collegium.errors import InputError
from collegium.ml.reviewers import solvers
from collegium.ml.reviewers.assignment import digest, state_problem
from collegium.ml.reviewers.explain import ExplainedRun
from collegium.ml.reviewers.inputs import Committee
from collegium.ml.reviewers.methods import Affinity
from collegium.ml.reviewers.solvers.problem import AssignmentProblem
from collegium.notices import Notice, some, warn
from collegium.runtime.decoding import UTF8
from collegium.service.data.changes import recorded
from collegium.service.reviewers import read, store
from collegium.service.reviewers.assignment import runs, seating, solving
from collegium.service.reviewers.committee import conferences, policies
from collegium.service.reviewers.committee.conflicts import conflicts_under, stored_cycles, trying_policy
from collegium.service.reviewers.committee.pins import with_pins
from collegium.service.workspace import Workspace


@recorded("assign", "{name}")
def assign(workspace: Workspace, name: str, settings: RunSettings) -> Run:
    """Find the conflicts afresh and assign around them. A policy that is given stays in force."""
    with trying_policy(workspace, name, settings.policy):
        run = make_run(workspace, name, settings, in_force=settings.policy)
    seating.warn_of_unassigned_roles(workspace, run.conference)
    return run


def read_constraints(
    workspace: Workspace, name: str, paths: Sequence[Path], encoding: str = UTF8
) -> Constraints:
    """Read rows of paper, reviewer, and -1 to forbid the pair or 1 to force it."""
    name = conferences.conference_name(workspace, name)
    papers = workspace.graph.ids("named/submission_ids", conference=name)
    people = workspace.graph.read("named/reviewer_names", conference=name)
    names = [name for person in people for name in person.values() if name]
    return Constraints.joined([solving.read_constraints(path, papers, names, encoding) for path in paths])


def make_run(
    workspace: Workspace,
    name: str,
    asked: RunSettings,
    in_force: Policy | None = None,
    solve: Callable[[AssignmentProblem, SolverSettings], Solution] = solvers.solve,
) -> Run:
    """State the conference as a problem, solve it and store the run. A repair brings its own `solve`."""
    with workspace.writing() as graph:
        conference = conferences.find_conference(workspace, name)
        name, settings = conference.name, _completed(workspace, conference, asked)
        conflicts = _conflicts(workspace, conference, settings.policy, in_force or conference.policy)
        if settings.repairs:
            base = runs.find_run(workspace, name, settings.repairs)
            settings = without_barred_forced_pairs(settings, base, conflicts)
        committee, pinned = committee_and_pins(workspace, conference, settings, conflicts)
        _warn_of_gaps(committee, pinned)
        seating.warn_of_idle_rules(committee, settings)
        forced = {committee.cell(*pair) for pair in pinned.constraints.forced} - {None}
        if barred := [conflict for conflict in conflicts if committee.cell(*conflict.pair) in forced]:
            raise InputError(Notice("runs.forced_in_conflict", pairs=some_conflicts(barred)))
        affinity = Affinity(committee.texts(), settings.affinity, workspace.settings)
        problem = state_problem(committee, affinity, conflicts, pinned)
        seating.check_tracks(committee, problem, settings)
        started = time.perf_counter()
        solution = solve(problem, settings.solver)
        properties = {
            "solver_seconds": round(time.perf_counter() - started, 2),
            "settings": runs.SETTINGS.dump_json(replace(settings, affinity=affinity.used)).decode(),
            "role": settings.role,
            "gap": solution.gap,
            "encoders": affinity.encoders,
            "inputs": digest(problem),
        }
        explained = ExplainedRun(committee, affinity, problem, solution)
        number = store.write_run(graph, name, explained, properties)
    if found := stored_cycles(graph, name, number):
        reviews = sum(cycle.kind == "reviews" for cycle in found)
        warn(Notice("conflicts.cycles", reviews=reviews, bids=len(found) - reviews, conference=name))
    return runs.find_run(workspace, name, number)


def committee_and_pins(
    workspace: Workspace,
    conference: Conference,
    settings: RunSettings,
    conflicts: Sequence[ConflictOfInterest],
) -> tuple[Committee, RunSettings]:
    """Read whom a run assigns, and add the pairs that are decided already to its settings."""
    bylines = "no-coauthors" in settings.solver.rules
    committee = read.committee(workspace.graph, conference, settings.role, bylines=bylines)
    pinned = with_pins(workspace, conference.name, settings.constraints, conflicts)
    constraints = seating.beside_other_roles(
        workspace, conference.name, committee, settings, pinned, conflicts
    )
    return committee, replace(settings, constraints=constraints)


def _conflicts(
    workspace: Workspace, conference: Conference, own: Policy | None, in_force: Policy
) -> list[ConflictOfInterest]:
    """Find the conflicts of both policies. The one in force goes last, so that its findings are stored."""
    extra = []
    if own and own != in_force:
        extra = conflicts_under(workspace, replace(conference, policy=own), quiet=True)
    return [*extra, *conflicts_under(workspace, replace(conference, policy=in_force))]


def without_barred_forced_pairs(
    settings: RunSettings, base: Run, conflicts: Sequence[ConflictOfInterest]
) -> RunSettings:
    stale = {conflict.pair for conflict in conflicts} & set(base.settings.constraints.forced)
    forced = tuple(pair for pair in settings.constraints.forced if pair not in stale)
    return replace(settings, constraints=replace(settings.constraints, forced=forced))


def _completed(workspace: Workspace, conference: Conference, asked: RunSettings) -> RunSettings:
    """ARDC is a whole method, with an affinity and a kind of conflict of its own."""
    asked.solver.require_honoured_rules()
    policy = asked.policy or conference.policy
    affinity = asked.affinity
    if asked.solver.solver == "ardc":
        policy = replace(policy, rules=(*policy.rules, "competitive"))
        affinity = replace(affinity, method=affinity.method or "tpms")
    constraints = by_ids(workspace, conference.name, asked.constraints)
    policy = policies.checked(workspace, policy)
    return replace(asked, policy=policy, affinity=affinity, constraints=constraints)


def by_ids(workspace: Workspace, conference: str, constraints: Constraints) -> Constraints:
    members = conferences.Members(workspace.graph, conference)

    def ids(pairs: Iterable[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
        return tuple(dict.fromkeys((members.paper(paper), members.reviewer(who)) for paper, who in pairs))

    return Constraints(forbidden=ids(constraints.forbidden), forced=ids(constraints.forced))


def _warn_of_gaps(committee: Committee, settings: RunSettings) -> None:
    bidders = {committee.reviewers[place].id for _, place in committee.bids}
    unread = [member for member in committee.reviewers if not member.papers and member.max_load != 0]
    if names := [member.name for member in unread if member.areas or member.id in bidders]:
        warn(Notice("runs.no_papers", reviewers=some(names)))
    if names := [member.name for member in unread if not member.areas and member.id not in bidders]:
        warn(Notice("runs.no_expertise", reviewers=some(names)))
    if papers := [paper["id"] for paper in committee.submissions if not paper["has_authors"]]:
        warn(Notice("runs.no_authors", papers=some(papers)))
    if void := [pair for pair in settings.constraints.forced if not committee.cell(*pair)]:
        pairs = [Notice("runs.void_pair", paper=paper, reviewer=reviewer) for paper, reviewer in void]
        warn(Notice("runs.void_pairs", pairs=some(pairs)))
