"""The commands that load files, list loads and edits, and undo them."""

from pathlib import Path
from typing import Any

import click

from collegium.cli import options
from collegium.cli.output import BUILD_NEXT, FOR_COMMANDS, log, say, show, table
from collegium.notices import Notice, some, warn, worded
from collegium.reports.loads import LoadReport, PastEdit, PastLoad, by_cause, said_once

PROBLEMS_SHOWN = 50
_BUILD = f" {BUILD_NEXT}"


def _pairs(
    _context: click.Context, _option: click.Parameter, given: tuple[str, ...]
) -> list[tuple[str, str]]:
    if bad := [choice for choice in given if not all(choice.partition("="))]:
        raise click.BadParameter(f"{bad[0]!r} is not FIELD=HEADER, such as title=Titel.")
    return [choice.partition("=")[::2] for choice in given]


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--conference", metavar="NAME", help="The conference that submissions and reviewers belong to.")
@click.option("--year", type=int, help="The conference's year. Needed the first time.")
@click.option("--pool", metavar="NAME", help="The journal's pool that reviewers and invitations belong to.")
@click.option("--kind", help="The kind of table, such as submissions, whatever the file is called.")
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="FIELD=HEADER",
    callback=_pairs,
    help="Read that header as that field, or with none=HEADER not at all. It can be repeated.",
)
@click.option("--dry-run", is_flag=True, help="Report what would happen, and change nothing.")
@click.option("--rejected", type=options.FOLDER, help="Write the rejected records to this folder.")
@options.encoding
def load(paths: tuple[Path, ...], pool: str | None, **how: Any) -> None:
    """Load files or folders into the graph.

    Bad records are reported and the rest load. The status is 1 if a whole file was refused or nothing loaded.
    """
    from collegium.service.data import loading

    if pool is None:
        report = loading.load(options.workspace(), paths, **how)
    else:
        report = _load_pool(pool, paths, **how)
    groups = by_cause(report.rejected)
    for alike in groups[:PROBLEMS_SHOWN]:
        warn(said_once(alike).notice)
    if more := sum(map(len, groups[PROBLEMS_SHOWN:])):
        warn(Notice("loads.more_rejected", count=more))
    for problem in report.unreadable:
        log.error(worded(problem.notice, FOR_COMMANDS))
    show(report, lambda _: _summarise(report, builds=pool is None))
    if report.unreadable or not any(report.loaded.values()):
        raise SystemExit(1)


def _load_pool(pool: str, paths: tuple[Path, ...], **how: Any) -> LoadReport:
    from collegium.service.editors import editing

    if given := [name for name in ("conference", "year", "kind", "rejected") if how.pop(name) is not None]:
        raise click.UsageError(f"--pool does not go with --{given[0]}.")
    return editing.load(options.workspace(), pool, paths, **how)


def _summarise(report: LoadReport, *, builds: bool) -> None:
    for found in report.tables:
        say(f"{found.file}: {found.kind or 'of no settled kind'}")
        rows = (
            [column.header, column.field or "not read", next(iter(column.values), "")]
            for column in found.columns
        )
        table(["Header", "Read as", "First value"], rows)
    loaded, papers = _counts(report.loaded), report.papers
    say(f"{'Would load' if report.dry_run else 'Loaded'}: {loaded or 'nothing'}.")
    if report.loaded.get("papers"):
        say(f"New papers: {papers.added:,}. Merged: {papers.merged:,}. Known before: {papers.known:,}.")
    if papers.doubtful:
        where = "" if report.dry_run else " `collegium doubts` lists them."
        say(f"Pairs of papers that may be one, and are kept apart: {papers.doubtful:,}.{where}")
    cited = "" if report.dry_run or not builds else f" New citations: {report.new_citations:,}."
    say(f"Rejected records: {len(report.rejected):,}.{cited}")
    if report.rejected_files:
        say(f"Mend them in {some(report.rejected_files)}, and load that.")
    for join in report.catalogues:
        say(f"{join.source}: venues joined to known ones {join.joined:,}, and new {len(join.added):,}.")
        if join.added and (join.joined or join.unlisted):
            say(f"- Not joined: {some(join.added)}.")
        if join.unlisted:
            say(f"- Your venues that it does not list: {some(join.unlisted)}.")
        if join.ambiguous:
            say(f"- Names that fit several venues: {some(join.ambiguous)}.")
    if report.id and loaded:
        say(f"This is load {report.id}.{_BUILD * builds}")


@click.command()
def loads() -> None:
    """List the loads that made this graph."""
    from collegium.service.data import loading
    from collegium.service.data.cut_loads import cut_loads

    workspace = options.workspace()
    cut = {load.id for load in cut_loads(workspace)}

    def row(load: PastLoad) -> list[object]:
        unfinished = "cut short: run it again, or undo it" if load.id in cut else "at work"
        outcome = _counts(load.loaded) if load.finished else unfinished
        files = some(load.files, 3)
        return [
            load.number,
            load.id,
            load.started,
            files,
            load.conference or load.pool,
            outcome,
            load.rejected,
        ]

    columns = ["No.", "Id", "Started", "Files", "Conference or pool", "Loaded", "Rejected"]
    past = loading.past_loads(workspace)
    show(past, lambda _: table(columns, map(row, past)) if past else say("Nothing is loaded."))


@click.command()
@click.option("--last", type=int, default=100, show_default=True, help="How many of the newest to list.")
def edits(last: int) -> None:
    """List the bids, pins, outcomes and other changes that were typed and not loaded."""
    from collegium.service.data import loading

    def row(edit: PastEdit) -> list[object]:
        return [edit.id, edit.made, edit.action, edit.conference or edit.pool, some(edit.subjects, 3)]

    columns = ["Id", "Made", "Action", "Conference or pool", "About"]
    past = loading.past_edits(options.workspace(), last)
    show(past, lambda _: table(columns, map(row, past)) if past else say("No change has been typed."))


@click.command()
@click.argument("which", metavar="LOAD")
@click.option("--force", is_flag=True, help="Even if assignments go with it.")
def undo(which: str, force: bool) -> None:
    """Take back a load, by its id or number, or an edit by its id. All else that was said stays."""
    from collegium.service.data import loading

    undone = loading.undo(options.workspace(), which, force=force)
    kind, about = ("load", some(undone.files, 3)) if isinstance(undone, PastLoad) else ("edit", undone.action)
    text = f"Undid {kind} {undone.id} ({about}).{_BUILD * (not undone.pool)}"
    show(undone, lambda _: say(text))


def _counts(loaded: dict[str, int]) -> str:
    return ", ".join(f"{kind} {count:,}" for kind, count in loaded.items() if count)
