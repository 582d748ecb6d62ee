"""Who may sit where in a run: by their tracks, and beside the seats that other roles hold."""

from collections.abc import Sequence
from dataclasses import replace

from more_itertools import map_reduce

from collegium.answers.reviewers.assignments import Assignment, Run, RunSettings
from collegium.answers.reviewers.conflicts_of_interest import ConflictOfInterest
from collegium.answers.reviewers.panel_rules import PanelRule
from collegium.answers.reviewers.solving import Constraints
from collegium.errors import InfeasibleError, InputError
from collegium.ml.reviewers.assignment import counts_as_senior
from collegium.ml.reviewers.inputs import Committee
from collegium.ml.reviewers.solvers.problem import AssignmentProblem
from collegium.notices import Notice, some, warn
from collegium.service.reviewers.assignment import runs
from collegium.service.reviewers.committee.makeup import roster
from collegium.service.workspace import Workspace
from collegium.text import slug

Pair = tuple[str, str]  # a paper's id and a reviewer's


def beside_other_roles(
    workspace: Workspace,
    name: str,
    committee: Committee,
    settings: RunSettings,
    pinned: Constraints,
    conflicts: Sequence[ConflictOfInterest],
) -> Constraints:
    """Nobody gets a second seat on a paper, and a pin on a member of another role waits for their run."""
    latest = runs.latest_runs(runs.list_runs(workspace, name))
    others = {run.number: role for role, run in latest.items() if role != settings.role}
    rows = workspace.graph.read("reviewers/runs/seats", conference=name, numbers=[*others]) if others else []
    seats = {(paper, member): others[row["number"]] for row in rows for paper, member, _ in row["pairs"]}
    taken = {cell: role for seat, role in seats.items() if (cell := committee.cell(*seat))}
    for paper, member in settings.constraints.forced:
        if (cell := committee.cell(paper, member)) in taken:
            raise InputError(Notice("roles.second_seat", paper=paper, reviewer=member, role=taken[cell]))
    forced = [pair for pair in pinned.forced if committee.cell(*pair) not in taken]
    if strangers := {member for _, member in forced} - committee.reviewer_places.keys():
        present = {member.id for member in roster(workspace, name).members if not member.withdrawn}
        waiting = {pair for pair in forced if pair[1] in strangers & present} - {*settings.constraints.forced}
        forced = [pair for pair in forced if pair not in waiting]
    closing = closing_cycles([*seats], conflicts) if "no-cycles" in settings.solver.rules else set()
    cells = {committee.cell(*pair) for pair in forced} - {None}
    if broken := sorted({paper for paper, member in closing if committee.cell(paper, member) in cells}):
        raise InfeasibleError(Notice("solving.forced_against_rule", rule="no-cycles", papers=some(broken)))
    return Constraints((*pinned.forbidden, *seats, *sorted(closing)), tuple(forced))


def closing_cycles(seats: Sequence[Pair], conflicts: Sequence[ConflictOfInterest]) -> set[Pair]:
    """An author must not get a paper of someone who judges theirs in another role."""
    own = [conflict.pair for conflict in conflicts if conflict.rule == "own_paper"]
    authors = map_reduce(own, lambda pair: pair[0], lambda pair: pair[1])
    written = map_reduce(own, lambda pair: pair[1], lambda pair: pair[0])
    return {
        (theirs, author)
        for paper, judge in seats
        for author in authors.get(paper, ())
        for theirs in written.get(judge, ())
    }


def check_tracks(committee: Committee, problem: AssignmentProblem, settings: RunSettings) -> None:
    """Refuse a track that has too few members, and warn of what looks like a slip in the tracks."""
    papers, served = (
        committee.submissions,
        {slug(track): track for member in committee.reviewers for track in member.tracks},
    )
    if not served:
        return
    stated = {slug(paper["track"]) for paper in papers if paper["track"]}
    if unknown := [served[key] for key in sorted(served.keys() - stated)]:
        warn(Notice("roles.empty_tracks", tracks=some(unknown)))
    if stated and (loose := [paper["id"] for paper in papers if not paper["track"]]):
        warn(Notice("roles.no_track", papers=some(loose)))
    members = committee.serving.sum(axis=1)
    short = [
        paper
        for paper, lacks in zip(papers, members < problem.seats, strict=True)
        if lacks and paper["track"]
    ]
    if short and not settings.solver.allow_partial:
        tracks, ids = (
            some(sorted({paper["track"] for paper in short})),
            some([paper["id"] for paper in short]),
        )
        cause = Notice("roles.small_tracks", role=settings.role, tracks=tracks, papers=ids)
        raise InfeasibleError(Notice("general.both", first=cause, second=Notice("solving.partial")))


def warn_of_idle_rules(committee: Committee, settings: RunSettings) -> None:
    """A rule cannot count what is not known."""
    members = committee.reviewers
    known = {"senior", *(slug(label) for member in members for label in member.labels)}
    for rule in map(PanelRule.parse, settings.solver.rules):
        if rule.kind == "country" and (names := [member.name for member in members if not member.countries]):
            warn(Notice("roles.no_country", rule=str(rule), reviewers=some(names)))
        if "senior" in (rule.kind, rule.label) and not any(
            counts_as_senior(member, committee.year) for member in members
        ):
            warn(Notice("roles.no_senior", role=settings.role))
        if rule.kind in ("at most", "at least") and slug(rule.label) not in known:
            warn(Notice("roles.no_label", rule=str(rule), label=rule.label, labels=some(sorted(known))))


def warn_of_unassigned_roles(workspace: Workspace, name: str) -> None:
    done = runs.latest_runs(runs.list_runs(workspace, name))
    for row in workspace.graph.read("reviewers/roles", conference=name):
        if row["role"] not in done:
            warn(Notice("roles.unassigned", **row))


def as_listed(workspace: Workspace, run: Run, pairs: Sequence[Assignment]) -> list[Assignment]:
    """Name each member by their listing for the paper's track and the run's role, as EasyChair needs."""
    everyone = roster(workspace, run.conference)
    tracks = {paper.id: slug(paper.track or "") for paper in everyone.papers}
    listings = map_reduce(everyone.members, lambda member: member.same_as or member.id)

    def listing(pair: Assignment) -> str:
        ranked = [
            (
                run.role in post.roles,
                tracks[pair.paper] in map(slug, post.tracks),
                post.id == pair.reviewer,
                post.id,
            )
            for post in listings.get(pair.reviewer, ())
        ]
        return max(ranked)[-1] if ranked else pair.reviewer

    return [replace(pair, reviewer=listing(pair)) for pair in pairs]
