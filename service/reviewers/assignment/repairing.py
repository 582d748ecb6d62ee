"""Make a run from an earlier one: repair it, or repeat it."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

from collegium.answers.reviewers.assignments import Comparison, Run, RunSettings
from collegium.answers.reviewers.run_faults import RepairCheck
from collegium.answers.reviewers.solving import Constraints, Solution, SolverSettings
from collegium.errors import CollegiumError, InfeasibleError, InputError, NotFoundError, NotReadyError
from collegium.graph.analytics.conflicts import competitive_pairs, stored_conflicts
from collegium.ml.reviewers import solvers
from collegium.ml.reviewers.assignment import state_problem
from collegium.ml.reviewers.repairs import floor, lottery, prospect
from collegium.ml.reviewers.solvers.problem import AssignmentProblem
from collegium.notices import Notice, warn
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.reviewers.assignment import assigning, runs
from collegium.service.reviewers.committee import conferences
from collegium.service.reviewers.committee.conflicts import bring_up_to_date
from collegium.service.reviewers.committee.makeup import roster
from collegium.service.reviewers.committee.pins import list_pins
from collegium.service.workspace import Workspace


@recorded("repair", "{base.conference}, run {base.number}")
def repair(
    workspace: Workspace,
    base: Run,
    constraints: Constraints | None = None,
    *,
    drop: Sequence[str] = (),
    per_paper: int | None = None,
    max_load: int | None = None,
    min_load: int | None = None,
    allow_partial: bool = False,
) -> Comparison:
    """Fit a run to the conference as it is now, moving as few pairs as possible.

    It keeps the run's role and panel rules, the floor of `fair` and the cap of `randomized`. Pins and new
    constraints overrule the run's own, and so does a conflict that has come to light. The reviewers in
    `drop` are withdrawn, if the repair succeeds.
    """
    settings = _inherited(workspace, base, constraints or Constraints())
    given = {"per_paper": per_paper, "max_load": max_load, "min_load": min_load}
    settings = replace(
        settings,
        quotas=replace(settings.quotas, **{name: own for name, own in given.items() if own is not None}),
        solver=replace(settings.solver, allow_partial=allow_partial or settings.solver.allow_partial),
    )
    with changing(workspace, base.conference) as door:
        conferences.enter_withdrawal(door, base.conference, reviewers=drop)
        repaired = _make_repair(workspace, base, settings)
    return runs.compare(workspace, base, repaired)


@recorded("rerun", "{run.conference}, run {run.number}")
def rerun(workspace: Workspace, run: Run) -> Comparison:
    """Make a run again from its settings. On the same data it gives the same pairs.

    What the policy in force forbids stays forbidden, whatever the run's own allowed.
    """
    if run.settings.repairs:
        base = runs.find_run(workspace, run.conference, run.settings.repairs)
        again = _make_repair(workspace, base, run.settings)
    else:
        again = assigning.make_run(workspace, run.conference, run.settings)
    if again.inputs != run.inputs:
        warn(Notice("runs.inputs_changed", run=run.number))
    return runs.compare(workspace, run, again)


def check_repair(workspace: Workspace, base: Run) -> RepairCheck:
    """Say whether a repair with the run's own quotas would succeed, and else which maximum load would do."""
    bring_up_to_date(workspace, base.conference)
    conference = conferences.find_conference(workspace, base.conference)
    conflicts, previous = stored_conflicts(workspace.graph, conference.name), _pairs(workspace, base)
    settings = assigning.without_barred_forced_pairs(
        _inherited(workspace, base, Constraints()), base, conflicts
    )
    if settings.solver.solver == "ardc" and "competitive" not in conference.policy.rules:
        settings = _forbidding(settings, competitive_pairs(workspace.graph, conference.name))
    try:
        committee, pinned = assigning.committee_and_pins(workspace, conference, settings, conflicts)
    except (InfeasibleError, InputError, NotFoundError, NotReadyError) as refusal:
        return RepairCheck(refusal.notice, None)

    def obstacle(load: int) -> CollegiumError | None:
        asked = replace(pinned, quotas=replace(pinned.quotas, max_load=load))
        return prospect.obstacle(state_problem(committee, None, conflicts, asked), previous, pinned.solver)

    if not (met := obstacle(own := settings.quotas.max_load)):
        return RepairCheck(None, None)
    higher = range(own + 1, 2 * own + 10)
    if obstacle(higher[-1]):
        return RepairCheck(met.notice, None)
    return RepairCheck(met.notice, higher[bisect_left(higher, True, key=lambda load: not obstacle(load))])


def _forbidding(settings: RunSettings, pairs: set[tuple[str, str]]) -> RunSettings:
    own = settings.constraints
    forced = tuple(pair for pair in own.forced if pair not in pairs)
    return replace(settings, constraints=Constraints((*own.forbidden, *sorted(pairs)), forced))


def _inherited(workspace: Workspace, base: Run, constraints: Constraints) -> RunSettings:
    old, new = base.settings.constraints, assigning.by_ids(workspace, base.conference, constraints)
    decided = {*new.forced, *new.forbidden}
    decided |= {(pin.paper, pin.reviewer) for pin in list_pins(workspace, base.conference)}
    everyone = roster(workspace, base.conference)  # an undone load can have taken an end of a pair away
    papers, members = {paper.id for paper in everyone.papers}, {member.id for member in everyone.members}

    def standing(pairs: Sequence[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
        return tuple(
            pair for pair in pairs if pair not in decided and pair[0] in papers and pair[1] in members
        )

    kept = Constraints(forbidden=standing(old.forbidden), forced=standing(old.forced))
    return replace(
        base.settings, constraints=Constraints.joined([kept, new]), policy=None, repairs=base.number
    )


def _make_repair(workspace: Workspace, base: Run, settings: RunSettings) -> Run:
    previous, lineage = _pairs(workspace, base), _lineage(workspace, base)

    def solve(problem: AssignmentProblem, solver: SolverSettings) -> Solution:
        if solver.solver == "fair":
            first = lineage[-1]  # a repair that fell short of the floor does not lower it for the next
            seats = settings.quotas.per_paper / first.settings.quotas.per_paper
            return floor.repair(problem, previous, solver, first.worst * seats)
        if solver.solver == "randomized":
            numbers = [run.number for run in lineage]
            rows = workspace.graph.read("reviewers/runs/chances", conference=base.conference, numbers=numbers)
            had = {(row["paper"], row["reviewer"]): row["chance"] for row in rows}
            return lottery.repair(problem, previous, solver, had, len(lineage))
        return solvers.repair(problem, previous, solver)

    return assigning.make_run(workspace, base.conference, settings, solve=solve)


def _pairs(workspace: Workspace, run: Run) -> list[tuple[str, str]]:
    (row,) = workspace.graph.read("reviewers/runs/seats", conference=run.conference, numbers=[run.number])
    return [(paper, reviewer) for paper, reviewer, _ in row["pairs"]]


def _lineage(workspace: Workspace, run: Run) -> list[Run]:
    """The run, the one that it repairs, and so on to the one that a solver made."""
    stored, lineage = (
        {stored_run.number: stored_run for stored_run in runs.list_runs(workspace, run.conference)},
        [run],
    )
    while earlier := lineage[-1].settings.repairs:
        lineage.append(stored[earlier])
    return lineage
