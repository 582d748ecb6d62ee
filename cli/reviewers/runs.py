"""The commands that read stored runs: `runs`, `assignments`, `compare` and `report`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from collegium.answers.reviewers.assignments import Assignment, Run
from collegium.cli import options
from collegium.cli.options import alternates_path
from collegium.cli.output import deliver, say, show
from collegium.cli.reviewers import views
from collegium.notices import warn

if TYPE_CHECKING:
    from collegium.service.workspace import Workspace


@click.command()
@click.argument("name")
def runs(name: str) -> None:
    """List a conference's runs. With --json, each comes with all its settings."""
    from collegium.service.reviewers.assignment import runs as service

    show(service.list_runs(options.workspace(), name), views.runs)


@click.command()
@click.argument("name")
@options.run
@click.option("--alternates", is_flag=True, help="Show the alternates in place of the reviewers.")
@options.out_with_alternates
def assignments(name: str, run: int | None, alternates: bool, out: Path | None) -> None:
    """Show a stored assignment of a conference, with the reasons for each pair."""
    from collegium.service.reviewers.assignment import runs as service

    workspace = options.workspace()
    stored = service.find_run(workspace, name, run)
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
    show(service.compare(workspace, one, other), views.comparison)


@click.command()
@click.argument("name")
@options.run
@options.out("The HTML file to write.", required=True)
def report(name: str, run: int | None, out: Path) -> None:
    """Write a run as one HTML page, with plots and the weakest papers first."""
    from collegium.service.reviewers.assignment import publishing
    from collegium.service.reviewers.assignment.runs import find_run

    workspace = options.workspace()
    publishing.export_report(workspace, stored := find_run(workspace, name, run), out)
    show_written(stored, [out])


def show_run(workspace: "Workspace", run: Run, out: Path | None) -> None:
    from collegium.service.reviewers.assignment import runs as service

    def view(pairs: Sequence[Assignment]) -> None:
        if not out:
            views.assignments(pairs)
        views.runs([run])
        if written:
            say(f"Wrote {' and '.join(map(str, written))}.")

    pairs = service.assignments(workspace, run)
    written = export_pairs(workspace, run, pairs, out) if out else []
    if barred := sum(bool(pair.barred) for pair in pairs):
        warn(f"Pairs of run {run.number} that are barred now: {barred}. Mend it with `collegium repair`")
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


def show_written(run: Run, paths: Sequence[Path]) -> None:
    files = [str(path) for path in paths]
    done = f"Wrote run {run.number} to {' and '.join(files)}."
    show({"run": run.number, "files": files}, lambda _: say(done))


COMMANDS = [runs, assignments, compare, report]
