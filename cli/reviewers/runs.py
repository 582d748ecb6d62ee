"""The commands that read stored runs: `runs`, `assignments`, `compare` and `report`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from collegium.answers.reviewers.assignments import Assignment, Comparison, Run
from collegium.answers.reviewers.run_exports import RunExport
from collegium.cli import options
from collegium.cli.options import alternates_path
from collegium.cli.output import deliver, say, show
from collegium.cli.reviewers import views

if TYPE_CHECKING:
    from collegium.service.workspace import Workspace

role = click.option(
    "--role", help="Take the latest run of this role, such as 'area chair'. By default reviewer."
)

PAIRS_SHOWN = 30  # of a new run; more would push its warnings off the screen


@click.command()
@click.argument("name")
def runs(name: str) -> None:
    """List a conference's runs, and whether each holds. With --json, each has its settings and faults."""
    from collegium.service.reviewers.assignment import runs as service
    from collegium.service.reviewers.assignment.faults import checked

    workspace = options.workspace()
    show(checked(workspace, service.list_runs(workspace, name)), views.checked_runs)


@click.command()
@click.argument("name")
@options.run
@role
@click.option("--alternates", is_flag=True, help="Show the alternates in place of the reviewers.")
@options.out_with_alternates
def assignments(name: str, run: int | None, role: str | None, alternates: bool, out: Path | None) -> None:
    """Show a stored assignment of a conference, with the reasons for each pair."""
    from collegium.service.reviewers.assignment import runs as service
    from collegium.service.reviewers.assignment.faults import warn_of_faults

    workspace = options.workspace()
    warn_of_faults(workspace, stored := service.find_run(workspace, name, run, role))
    if alternates:
        deliver(service.alternates(workspace, stored), Assignment, out, views.assignments)
    else:
        show_run(workspace, stored, out)


@click.command()
@click.argument("name")
@click.argument("first", type=int)
@click.argument("second", type=int)
def compare(name: str, first: int, second: int) -> None:
    """Compare two runs, by their figures and their pairs."""
    from collegium.service.reviewers.assignment import runs as service

    workspace = options.workspace()
    one, other = (service.find_run(workspace, name, number) for number in (first, second))
    show_comparison(workspace, service.compare(workspace, one, other))


@click.command()
@click.argument("name")
@options.run
@role
@options.out("The HTML file to write.", required=True)
def report(name: str, run: int | None, role: str | None, out: Path) -> None:
    """Write a run as one HTML page, with plots and the weakest papers first."""
    from collegium.service.reviewers.assignment import publishing
    from collegium.service.reviewers.assignment.faults import warn_of_faults
    from collegium.service.reviewers.assignment.runs import find_run

    workspace = options.workspace()
    publishing.export_report(workspace, stored := find_run(workspace, name, run, role), out)
    warn_of_faults(workspace, stored)
    show({"run": stored.number, "files": [str(out)]}, lambda _: say(f"Wrote run {stored.number} to {out}."))


def show_comparison(workspace: "Workspace", changes: Comparison) -> None:
    from collegium.service.reviewers.assignment.faults import checked
    from collegium.service.reviewers.committee.makeup import roster

    first, second = checked(workspace, [changes.first, changes.second])
    names = {member.id: member.name for member in roster(workspace, first.conference).members}
    show(
        replace(changes, first=first, second=second),
        lambda _: views.comparison(changes, [first, second], names),
    )


def show_run(workspace: "Workspace", run: Run, out: Path | None, *, brief: bool = False) -> None:
    from collegium.service.reviewers.assignment import runs as service

    def view(pairs: Sequence[Assignment]) -> None:
        too_many = brief and len(pairs) > PAIRS_SHOWN
        if not out and not too_many:
            views.assignments(pairs)
        views.runs([run])
        if written:
            say(f"Wrote {' and '.join(map(str, written))}.")
        elif too_many:
            say(f"`collegium assignments {run.conference}` and `report` give the pairs with reasons.")

    pairs = service.assignments(workspace, run)
    written = export_pairs(workspace, run, pairs, out) if out else []
    show(pairs, view)


def export_pairs(workspace: "Workspace", run: Run, pairs: Sequence[Assignment], out: Path) -> list[Path]:
    from collegium.service.export.results import export_table
    from collegium.service.reviewers.assignment import runs as service

    export_table(out, Assignment, pairs)
    # An earlier run's alternates must not pass for this one's.
    if not (run.settings.solver.alternates or alternates_path(out).exists()):
        return [out]
    export_table(alternates_path(out), Assignment, service.alternates(workspace, run))
    return [out, alternates_path(out)]


def show_export(export: RunExport, out: Path) -> None:
    def view(_: object) -> None:
        where = f"{len(files):,} files in {out}" if out.is_dir() else " and ".join(files)
        say(f"Wrote run {export.run} to {where}.")
        for advice in export.advice:
            say(advice)

    files = [file.name for file in export.files]
    said = {name: getattr(export, name) for name in ("run", "system", "since", "removed")}
    show(said | {"files": files}, view)
