"""The command `export` writes the graph as tables or GraphML, or a run as a conference system's file."""

import shlex
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from collegium.cli import options
from collegium.cli.output import say, show, table
from collegium.cli.reviewers.runs import show_written

if TYPE_CHECKING:
    from collegium.service.export.whole_graph import ExportedTable


@click.command()
@click.argument("name", required=False)
@click.option(
    "--to", default="tables", help="tables or graphml; with NAME, hotcrp, easychair, cmt or openreview."
)
@click.option("--format", help="Of tables: jsonl (the default), csv or xlsx.")
@options.run
@click.option(
    "--out",
    type=options.OutputPath(path_type=Path),
    required=True,
    help="A new folder for tables, else a file.",
)
def export(name: str | None, to: str, format: str | None, run: int | None, out: Path) -> None:
    """Write the graph as tables that load back or as GraphML, or a run of the conference NAME for upload.

    A run's conflicts are checked once more.
    """
    from collegium.service.export import whole_graph
    from collegium.service.reviewers.assignment import publishing
    from collegium.service.reviewers.assignment.runs import find_run

    to = to.lower()
    if (to in ("tables", "graphml")) != (name is None) or (name is None and run is not None):
        raise click.UsageError(
            "Give a conference's NAME with --to SYSTEM, or no NAME with --to tables or graphml."
        )
    if to != "tables" and (format or out.is_dir()):
        raise click.UsageError(f"With --to {to}, --out is one file and there is no --format.")
    workspace = options.workspace()
    if name is not None:
        stored = find_run(workspace, name, run)
        show_written(stored, publishing.export_upload(workspace, stored, to, out))
    elif to == "graphml":
        counts = whole_graph.export_graphml(workspace, out)
        text = f"Wrote {counts['nodes']:,} nodes and {counts['relationships']:,} relationships to {out}."
        show(counts, lambda _: say(text))
    else:
        show(whole_graph.export_tables(workspace, out, format or "jsonl"), _tables)


def _tables(written: Sequence["ExportedTable"]) -> None:
    table(["File", "Rows"], ([exported.file, exported.rows] for exported in written))
    say("To load them back:")
    for (conference, year), part in groupby(written, lambda exported: (exported.conference, exported.year)):
        first = Path(next(part).file)
        where = shlex.quote(str(first.parent))
        rest = f" --conference {shlex.quote(conference)} --year {year}" if conference else f"/*{first.suffix}"
        say(f"  collegium load {where}{rest}")


COMMANDS = [export]
