"""The work of the jobs that are more than one call of a service."""

import shutil
from contextlib import chdir, suppress
from dataclasses import replace
from pathlib import Path

from collegium.answers.stars import Backtest
from collegium.errors import CollegiumError, require_choice
from collegium.notices import unheard
from collegium.reports.loads import LoadReport
from collegium.service.data import loading
from collegium.service.export import whole_graph
from collegium.service.jobs.control import Result, Task
from collegium.service.jobs.store import DOWNLOADS, UPLOADS, own_folder
from collegium.service.stars import evaluate as star_evaluation
from collegium.service.workspace import Workspace


def load(
    workspace: Workspace,
    files: list[Path],
    conference: str | None,
    year: int | None,
    kind: str | None,
    encoding: str,
    dry_run: bool,
    columns: list[tuple[str, str]],
) -> LoadReport:
    rejected = _downloads()
    with chdir(own_folder.get() / UPLOADS):  # so that files go by the names that their sender knows
        report = loading.load(
            workspace,
            sorted(files, key=lambda file: file.name),
            conference=conference,
            year=year,
            kind=kind,
            columns=columns,
            encoding=encoding,
            dry_run=dry_run,
            rejected=rejected,
        )
    return replace(report, rejected_files=[Path(path).name for path in report.rejected_files])


def among_uploads(workspace: Workspace, task: Task[Result]) -> Result:
    """For a task that takes its uploaded files by their names."""
    with chdir(own_folder.get() / UPLOADS):
        return task(workspace)


def export(workspace: Workspace, format: str) -> None:
    require_choice("format", format, ("graphml", *whole_graph.FORMATS))
    if format == "graphml":
        whole_graph.export_graphml(workspace, _downloads() / "graph.graphml")
        return
    tables = own_folder.get() / UPLOADS  # it is emptied however the job ends
    whole_graph.export_tables(workspace, tables, format)
    shutil.make_archive(str(_downloads() / "tables"), "zip", tables)


def with_report(workspace: Workspace, backtest: Task[Backtest]) -> Backtest:
    star_evaluation.export_report(result := backtest(workspace), _downloads() / "backtest.html")
    return result


def train_ahead(workspace: Workspace, question: Task[object]) -> None:
    """Ask only so that what the answer needs is trained and saved."""
    question(workspace)


def prepare(workspace: Workspace, question: Task[object]) -> None:
    """As `train_ahead`, for a confidential question. Its warnings and errors would be stored with the job."""
    with unheard(), suppress(CollegiumError):
        question(workspace)


def _downloads() -> Path:
    (folder := own_folder.get() / DOWNLOADS).mkdir(exist_ok=True)
    return folder
