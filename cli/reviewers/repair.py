"""The commands for the weeks after a run: `repair`, `rerun`, `withdraw` and `pins`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from collegium.answers.reviewers.assignments import Comparison, Pin
from collegium.cli import options
from collegium.cli.output import listing, say, show
from collegium.cli.reviewers import views
from collegium.cli.reviewers.assign import Pairs, constraint_options, given_constraints
from collegium.cli.reviewers.runs import export_pairs, role, show_comparison

if TYPE_CHECKING:
    from collegium.service.workspace import Workspace


@click.command()
@click.argument("name")
@options.run
@role
@click.option("--drop", multiple=True, metavar="REVIEWER", help="Withdraw this reviewer first.")
@click.option("--per-paper", type=int, metavar="N", help="In place of the run's own.")
@click.option("--max-load", type=int, metavar="N", help="In place of the run's own.")
@click.option("--min-load", type=int, metavar="N", help="In place of the run's own.")
@options.allow_partial
@constraint_options
@options.out_with_alternates
def repair(
    name: str,
    run: int | None,
    role: str | None,
    drop: Sequence[str],
    per_paper: int | None,
    max_load: int | None,
    min_load: int | None,
    allow_partial: bool,
    out: Path | None,
    force: Pairs,
    forbid: Pairs,
    files: Sequence[Path],
    encoding: str,
) -> None:
    """Fit a run to drop-outs, late papers and new conflicts, moving as few pairs as possible."""
    from collegium.service.reviewers.assignment import repairing, runs

    workspace = options.workspace()
    base = runs.find_run(workspace, name, run, role)
    constraints = given_constraints(workspace, name, force, forbid, files, encoding)
    changes = repairing.repair(
        workspace,
        base,
        constraints,
        drop=drop,
        per_paper=per_paper,
        max_load=max_load,
        min_load=min_load,
        allow_partial=allow_partial,
    )
    _show_changes(workspace, changes, out)


@click.command()
@click.argument("name")
@options.run
@role
@options.out_with_alternates
def rerun(name: str, run: int | None, role: str | None, out: Path | None) -> None:
    """Make a run again from its stored settings, and compare the two."""
    from collegium.service.reviewers.assignment import repairing, runs

    workspace = options.workspace()
    _show_changes(workspace, repairing.rerun(workspace, runs.find_run(workspace, name, run, role)), out)


@click.command()
@click.argument("name")
@click.option("--reviewer", "reviewers", multiple=True, help="By id, e-mail or name. Can be repeated.")
@click.option("--paper", "papers", multiple=True, help="By id. Can be repeated.")
@click.option("--undo", is_flag=True, help="Bring them back.")
def withdraw(name: str, reviewers: Sequence[str], papers: Sequence[str], undo: bool) -> None:
    """Leave reviewers or submissions out of later runs. Without any, list those who are withdrawn."""
    from collegium.service.reviewers.assignment import faults
    from collegium.service.reviewers.committee import conferences, makeup

    if undo and not (reviewers or papers):
        raise click.UsageError("Give a --reviewer or a --paper.")
    workspace = options.workspace()
    if not (reviewers or papers):
        show(makeup.withdrawn(workspace, name), views.withdrawn)
        return
    conferences.withdraw(workspace, name, reviewers=reviewers, papers=papers, undo=undo)
    faults.warn_of_latest_runs(workspace, name)
    done = f"{'Brought back' if undo else 'Withdrawn'}: {', '.join([*reviewers, *papers])}."
    show({"reviewers": reviewers, "papers": papers, "withdrawn": not undo}, lambda _: say(done))


@click.command()
@click.argument("name")
@options.pairs("--pin", "Make this pair in every run.")
@options.pairs("--forbid", "Make it in none.")
@options.pairs("--free", "Take either back.")
def pins(name: str, pin: Pairs, forbid: Pairs, free: Pairs) -> None:
    """List or change the pairs that are pinned or forbidden for every later run."""
    from collegium.service.reviewers.assignment.faults import warn_of_latest_runs
    from collegium.service.reviewers.committee.pins import list_pins, set_pins

    words = {"pinned": pin, "forbidden": forbid, "free": free}
    given = [Pin(*pair, word) for word, pairs in words.items() for pair in pairs]
    workspace = options.workspace()
    found = set_pins(workspace, name, given) if given else list_pins(workspace, name)
    if given:
        warn_of_latest_runs(workspace, name)
    show(found, lambda _: listing(["Paper", "Reviewer", "Decision"], found))


def _show_changes(workspace: "Workspace", changes: Comparison, out: Path | None) -> None:
    from collegium.service.reviewers.assignment.runs import assignments

    if out:
        export_pairs(workspace, changes.second, assignments(workspace, changes.second), out)
    show_comparison(workspace, changes)
