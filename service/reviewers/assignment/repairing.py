"""Make a run from an earlier one: repair it, or repeat it."""

from collections.abc import Sequence
from dataclasses import replace

from collegium.answers.reviewers.assignments import Comparison, Run, RunSettings
from collegium.answers.reviewers.solving import Constraints
from collegium.ml.reviewers import solvers
from collegium.notices import Notice, warn
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.reviewers.assignment import runs
from collegium.service.reviewers.assignment.assigning import by_ids, make_run
from collegium.service.reviewers.committee import conferences
from collegium.service.reviewers.committee.pins import list_pins
from collegium.service.workspace import Workspace


@recorded("repair", "{base.conference}, run {base.number}")
def repair(
    workspace: Workspace,
    base: Run,
    constraints: Constraints | None = None,
    *,
    drop: Sequence[str] = (),
    max_load: int | None = None,
    allow_partial: bool = False,
) -> Comparison:
    """Fit a run to the conference as it is now, moving as few pairs as possible.

    Pins and new constraints overrule the run's own, and so does a conflict that has come to light. The
    reviewers in `drop` are withdrawn, if the repair succeeds.
    """
    old, new = base.settings, by_ids(workspace, base.conference, constraints or Constraints())
    decided = {*new.forced, *new.forbidden}
    decided |= {(pin.paper, pin.reviewer) for pin in list_pins(workspace, base.conference)}
    kept = Constraints(
        forbidden=tuple(pair for pair in old.constraints.forbidden if pair not in decided),
        forced=tuple(pair for pair in old.constraints.forced if pair not in decided),
    )
    settings = replace(
        old,
        quotas=old.quotas if max_load is None else replace(old.quotas, max_load=max_load),
        solver=replace(old.solver, allow_partial=allow_partial or old.solver.allow_partial),
        constraints=Constraints.joined([kept, new]),
        policy=None,
        repairs=base.number,
    )
    with changing(workspace, base.conference) as door:
        conferences.enter_withdrawal(door, base.conference, reviewers=drop)
        repaired = _make_run(workspace, base.conference, settings)
    return runs.compare(workspace, base, repaired)


@recorded("rerun", "{run.conference}, run {run.number}")
def rerun(workspace: Workspace, run: Run) -> Comparison:
    """Make a run again from its settings. On the same data it gives the same pairs.

    What the policy in force forbids stays forbidden, whatever the run's own allowed.
    """
    again = _make_run(workspace, run.conference, run.settings)
    if again.inputs != run.inputs:
        warn(Notice("runs.inputs_changed", run=run.number))
    return runs.compare(workspace, run, again)


def _make_run(workspace: Workspace, name: str, settings: RunSettings) -> Run:
    if not settings.repairs:
        return make_run(workspace, name, settings)
    base = runs.find_run(workspace, name, settings.repairs)
    before = [(pair.paper, pair.reviewer) for pair in runs.assignments(workspace, base)]
    return make_run(
        workspace, name, settings, solve=lambda problem, how: solvers.repair(problem, before, how)
    )
