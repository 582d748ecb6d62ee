"""The command that makes a run: `assign`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.answers.reviewers.assignments import RunSettings
from collegium.answers.reviewers.solving import Constraints, Quotas, SolverSettings
from collegium.cli import options
from collegium.cli.reviewers.affinity import affinity_options
from collegium.cli.reviewers.conflicts import chosen_policy, policy_options
from collegium.cli.reviewers.runs import show_run
from collegium.cli.reviewers.solve import solver_options
from collegium.tables.roles import REVIEWER

if TYPE_CHECKING:
    from collegium.service.workspace import Workspace

Pairs = tuple[tuple[str, str], ...]


def constraint_options(command: options.F) -> options.F:
    rows = "Rows of paper,reviewer,-1 to forbid or 1 to force."
    for option in (
        options.encoding,
        click.option("--constraints", "files", type=options.FILE, multiple=True, help=rows),
        options.pairs("--forbid", "Never make this pair."),
        options.pairs("--force", "Always make this pair."),
    ):
        command = option(command)
    return command


@click.command()
@click.argument("name")
@click.option("--role", default=REVIEWER, help="Whom to assign, such as 'area chair'.")
@solver_options
@affinity_options
@policy_options
@constraint_options
@options.out_with_alternates
def assign(
    name: str,
    role: str,
    quotas: Quotas,
    settings: SolverSettings,
    scoring: AffinitySettings,
    policy: str | None,
    conflict_rule: Sequence[str],
    recent_years: int | None,
    out: Path | None,
    force: Pairs,
    forbid: Pairs,
    files: Sequence[Path],
    encoding: str,
) -> None:
    """Who should review each paper of a conference? Stores a new run."""
    from collegium.service.reviewers.assignment import assigning

    workspace = options.workspace()
    chosen = chosen_policy(workspace, name, policy, conflict_rule, recent_years)
    constraints = given_constraints(workspace, name, force, forbid, files, encoding)
    asked = RunSettings(quotas, settings, scoring, constraints, chosen, role=role)
    show_run(workspace, assigning.assign(workspace, name, asked), out, brief=True)


def given_constraints(
    workspace: "Workspace", name: str, force: Pairs, forbid: Pairs, files: Sequence[Path], encoding: str
) -> Constraints:
    from collegium.service.reviewers.assignment.assigning import read_constraints

    typed = Constraints(forbidden=forbid, forced=force)
    return Constraints.joined([typed, read_constraints(workspace, name, files, encoding)]) if files else typed
