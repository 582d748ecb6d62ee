"""The work of the jobs that are more than one call of a service."""

import shutil
from collections.abc import Callable, Sequence
from contextlib import chdir
from dataclasses import replace
from pathlib import Path
from typing import Any

from collegium.answers import LoadReport
from collegium.answers.stars import Backtest
from collegium.errors import require_choice
from collegium.service import dumping, loading, stars
from collegium.service.jobs.store import DOWNLOADS, UPLOADS, own_folder
from collegium.service.labs.pairs import train_pairs
from collegium.service.workspace import Workspace
from collegium.training import TrainingReport, TrainingSettings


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
    require_choice("format", format, ("graphml", *dumping.FORMATS))
    if format == "graphml":
        dumping.export_graphml(workspace, _downloads() / "graph.graphml")
        return
    tables = own_folder.get() / UPLOADS  # it is emptied however the job ends
    dumping.export_tables(workspace, tables, format)
    shutil.make_archive(str(_downloads() / "tables"), "zip", tables)


def backtest(workspace: Workspace, **how: Any) -> Backtest:
    stars.export_report(result := stars.backtest(workspace, **how), _downloads() / "backtest.html")
    return result


def rehearse(workspace: Workspace, question: Callable[..., object], **asked: Any) -> None:
    """Ask only so that what the answer needs is trained and saved."""
    question(workspace, **asked)


def _downloads() -> Path:
    (folder := own_folder.get() / DOWNLOADS).mkdir(exist_ok=True)
    return folder
