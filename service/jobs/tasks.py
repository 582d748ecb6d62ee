"""The work of the jobs that are more than one call of a service."""

import shutil
from collections.abc import Callable, Sequence
from contextlib import chdir
from dataclasses import replace
from pathlib import Path
from typing import Any

from collegium.answers.labs.pairs import TrainingReport, TrainingSettings
from collegium.answers.stars import Backtest
from collegium.errors import require_choice
from collegium.reports.loads import LoadReport
from collegium.service import stars
from collegium.service.data import loading
from collegium.service.export import whole_graph
from collegium.service.jobs.store import DOWNLOADS, UPLOADS, own_folder
from collegium.service.labs.pairs import train_pairs
from collegium.service.workspace import Workspace


def load(workspace: Workspace, **how: Any) -> LoadReport:
    rejected = _downloads()
    with chdir(own_folder.get() / UPLOADS):  # so that files go by the names that their sender knows
        report = loading.load(workspace, sorted(Path().iterdir()), rejected=rejected, **how)
    return replace(report, rejected_files=[Path(each).name for each in report.rejected_files])


def train(
    workspace: Workspace, names: Sequence[str], settings: TrainingSettings, **how: Any
) -> TrainingReport:
    """`names` are those of the file to train on and, if there is one, the file to test on."""
    pairs, *test = (own_folder.get() / UPLOADS / name for name in names)
    return train_pairs(workspace, pairs, settings, test=next(iter(test), None), **how)


def export(workspace: Workspace, format: str) -> None:
    require_choice("format", format, ("graphml", *whole_graph.FORMATS))
    if format == "graphml":
        whole_graph.export_graphml(workspace, _downloads() / "graph.graphml")
        return
    tables = own_folder.get() / UPLOADS  # it is emptied however the job ends
    whole_graph.export_tables(workspace, tables, format)
    shutil.make_archive(str(_downloads() / "tables"), "zip", tables)


def backtest(workspace: Workspace, **how: Any) -> Backtest:
    stars.export_report(result := stars.backtest(workspace, **how), _downloads() / "backtest.html")
    return result


def train_ahead(workspace: Workspace, question: Callable[..., object], **asked: Any) -> None:
    """Ask only so that what the answer needs is trained and saved."""
    question(workspace, **asked)


def _downloads() -> Path:
    (folder := own_folder.get() / DOWNLOADS).mkdir(exist_ok=True)
    return folder
