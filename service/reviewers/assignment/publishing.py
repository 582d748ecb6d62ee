"""A run as a conference system's upload file, and as a report."""

import tempfile
from collections import Counter
from pathlib import Path

from collegium.answers.reviewers.assignments import Run, pair_with_reason
from collegium.errors import InputError, require_choice
from collegium.etl.export.reports.run import render_report
from collegium.etl.export.upload_files import FILE_NAMES, SYSTEMS, write_upload
from collegium.notices import Notice, some, warn
from collegium.runtime.files import replacing
from collegium.service.reviewers.assignment import runs
from collegium.service.reviewers.committee.conferences import find_conference
from collegium.service.reviewers.committee.conflicts import apply_policy, stored_cycles
from collegium.service.workspace import Workspace


def export_upload(workspace: Workspace, run: Run, system: str, path: Path) -> list[Path]:
    """Return the files written. A run that later data has put in conflict is refused."""
    require_choice("conference system", system := system.lower(), SYSTEMS)
    with workspace.writing() as graph:
        apply_policy(workspace, find_conference(workspace, run.conference), quiet=True)
        pairs, alternates = runs.assignments(workspace, run), runs.alternates(workspace, run)
        papers = graph.ids("reviewers/submissions", conference=run.conference)
        committee = graph.read("reviewers/reviewers", conference=run.conference, role=run.role, most_papers=0)
    loads = Counter(pair.reviewer for pair in pairs)
    barred = [pair_with_reason(pair.reviewer_name, pair.paper, pair.barred) for pair in pairs if pair.barred]
    overloaded = [
        Notice("runs.takes_only", reviewer=member["name"], most=member["max_load"])
        for member in committee
        if member["max_load"] is not None and loads[member["id"]] > member["max_load"]
    ]
    if barred or overloaded:
        raise InputError(Notice("runs.no_longer_holds", run=run.number, causes=some(barred or overloaded)))
    served = {panel.paper for panel in runs.panels(workspace, run) if not panel.unfilled}
    if short := [paper for paper in papers if paper not in served]:
        warn(Notice("runs.short", run=run.number, papers=some(short)))
    reviewers = workspace.graph.read("named/reviewer_names", conference=run.conference)
    accounts = {row["id"]: row["profile" if system == "openreview" else "email"] for row in reviewers}
    return write_upload(path, system, pairs, alternates, accounts)


def upload_files(workspace: Workspace, run: Run, system: str) -> dict[str, str]:
    """Return the text of each file that `export_upload` writes, by its name."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, FILE_NAMES.get(system.lower(), "assignments.csv"))
        return {file.name: file.read_bytes().decode() for file in export_upload(workspace, run, system, path)}


def report(workspace: Workspace, run: Run) -> str:
    """Return the run as one HTML page that loads nothing from elsewhere."""
    return render_report(
        run,
        runs.assignments(workspace, run),
        runs.alternates(workspace, run),
        runs.panels(workspace, run),
        runs.loads(workspace, run),
        stored_cycles(workspace.graph, run.conference, run.number),
    )


def export_report(workspace: Workspace, run: Run, path: Path) -> None:
    page = report(workspace, run)
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8")
