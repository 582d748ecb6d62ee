"""`backup`, `restore` and `doctor`."""

from pathlib import Path

import click

from collegium.cli import options
from collegium.cli.output import say, show, table
from collegium.errors import InputError
from collegium.notices import Notice
from collegium.reports.admin import BackupReport, Check


@click.command()
@click.argument("file", type=options.OUTPUT)
def backup(file: Path) -> None:
    """Write the graph, its models, its rules and the record of changes to one file. The API can serve on."""
    from collegium.service.admin import backups

    show(backups.back_up(options.workspace(), file), lambda report: _describe("Wrote", report))


@click.command()
@click.argument("file", type=options.FILE)
@click.option("--force", is_flag=True, help="Replace a graph that is not empty.")
@click.option("--check", is_flag=True, help="Only verify the file.")
def restore(file: Path, force: bool, check: bool) -> None:
    """Verify a backup, and put it in the place of the graph and its models."""
    from collegium.service.admin import backups

    report = backups.verify(file) if check else backups.restore(options.workspace(), file, force=force)
    show(report, lambda _: _describe("Verified" if check else "Restored", report))


def _describe(done: str, report: BackupReport) -> None:
    say(
        f"{done} {report.file} ({report.bytes / 1e6:,.1f} MB, made {report.created}). "
        f"Nodes: {report.nodes:,}. Relationships: {report.relationships:,}. Other files: {report.files:,}."
    )


@click.command()
def doctor() -> None:
    """Check Java, memory, disk, ports, Neo4j, GDS, the format and the models, and say how to mend each.

    It changes nothing and starts no server. The status is 1 if a check fails.
    """
    from collegium.service.admin.doctor import examine

    try:
        settings = options.workspace().settings
    except InputError as error:
        checks = [Check.of("settings", "failed", Notice("doctor.setting", cause=error))]
    else:
        checks = examine(settings)
    rows = ([check.name, check.status, [check.detail, check.mend]] for check in checks)
    show(checks, lambda _: table(["Check", "Status", "Finding"], rows))
    if any(check.status == "failed" for check in checks):
        raise SystemExit(1)
