"""A run as a conference system's upload file, as a list for each reviewer, and as a report."""

import tempfile
from dataclasses import replace
from pathlib import Path

from collegium.answers.reviewers.assignments import Assignment, Run
from collegium.answers.reviewers.run_exports import File, Removal, RunExport
from collegium.answers.reviewers.run_faults import LACKS, no_longer_holds
from collegium.errors import InputError, require_choice
from collegium.etl.export import upload_files as uploads
from collegium.etl.export.reports.run import render_report
from collegium.etl.export.reviewer_lists import reviewer_lists, write_lists
from collegium.etl.ledger.ties import EXPORTS, Statement
from collegium.notices import Notice, some, warn
from collegium.runtime.files import replacing
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.reviewers.assignment import runs
from collegium.service.reviewers.assignment.faults import faults
from collegium.service.reviewers.assignment.seating import as_listed
from collegium.service.reviewers.committee.conferences import conference_name, find_conference
from collegium.service.reviewers.committee.conflicts import apply_policy, stored_cycles
from collegium.service.workspace import Workspace

LISTS = "lists"


def source_system(workspace: Workspace, name: str) -> str:
    """The system that the conference's data came from. One that had none gets lists."""
    found = workspace.graph.ids("reviewers/runs/source_system", conference=conference_name(workspace, name))
    return found[0] if found else LISTS


@recorded("export run", "{run.conference}, run {run.number}, {system}")
def export_upload(
    workspace: Workspace, run: Run, system: str | None, path: Path | None, since: int | None = None
) -> RunExport:
    """Write the run with the pairs that have gone `since` another, and note that it was exported.

    By default that is the run which was last exported to this system, and 0 is none. Without a `path`,
    the files are only returned.
    """
    with changing(workspace, run.conference) as door:
        export = _export(workspace, run, system, path, since)
        key, last = (
            (export.system, run.role),
            {"run": run.number, "created": run.created, "since": export.since},
        )
        if EXPORTS.stored(door.graph, run.conference).get(key) != last:
            door.state("export run", {EXPORTS: [Statement(key, last)]})
    return export


def preview_export(workspace: Workspace, run: Run, system: str | None = None) -> RunExport:
    """Return what an export would give. None is noted."""
    with workspace.writing():
        return _export(workspace, run, system, None, None)


def upload_files(workspace: Workspace, run: Run, system: str | None = None) -> dict[str, str]:
    """Return the text of each file that an export would write, by its name."""
    return {file.name: file.text for file in preview_export(workspace, run, system).files}


def report(workspace: Workspace, run: Run) -> str:
    """Return the run as one HTML page that loads nothing from elsewhere."""
    found = faults(workspace, run)  # first, since it brings the conflicts up to date
    return render_report(
        run,
        runs.assignments(workspace, run),
        runs.alternates(workspace, run),
        runs.panels(workspace, run),
        runs.loads(workspace, run),
        stored_cycles(workspace.graph, run.conference, run.number),
        found,
    )


def export_report(workspace: Workspace, run: Run, path: Path) -> None:
    page = report(workspace, run)
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8")


def _export(
    workspace: Workspace, run: Run, system: str | None, path: Path | None, since: int | None
) -> RunExport:
    system = system.lower() if system else source_system(workspace, run.conference)
    require_choice("conference system", system, (*uploads.SYSTEMS, LISTS))
    if not path:
        with tempfile.TemporaryDirectory() as scratch:
            export = _export(
                workspace, run, system, Path(scratch, uploads.file_name(system, run.role)), since
            )
        return replace(export, files=[File(Path(file.name).name, file.text) for file in export.files])
    if system != LISTS and path.is_dir():
        raise InputError(Notice("uploads.folder", path=path))
    _require_fit(workspace, run)
    base = _base(workspace, run, system, since)
    pairs, earlier = runs.assignments(workspace, run), _earlier_pairs(workspace, base)
    if system == "easychair":
        pairs, earlier = as_listed(workspace, run, pairs), as_listed(workspace, run, earlier)
    people = workspace.graph.read("named/reviewer_names", conference=run.conference)
    accounts = {row["id"]: row["profile" if system == "openreview" else "email"] for row in people}
    removed = _removals(earlier, [*pairs, *_other_seats(workspace, run, system)], accounts)
    if system == LISTS:
        lists = reviewer_lists(run.conference, pairs, earlier, accounts)
        written = write_lists(path, lists, run.role)
    else:
        lists, alternates = [], runs.alternates(workspace, run)
        written = uploads.write_upload(path, system, pairs, alternates, accounts, removed, run.role)
    advice = [Notice(f"uploads.to_{system}", role=uploads.role_in(system, run.role))]
    if base:
        way = {"hotcrp": "uploads.cleared", LISTS: "uploads.told"}.get(system, "uploads.listed")
        said = {"since": base.number, "count": len(removed), "file": uploads.removals_path(path).name}
        advice.append(Notice(way if removed else "uploads.none_removed", **said))
    files = [File(str(file), file.read_bytes().decode()) for file in written]
    return RunExport(run.number, system, base.number if base else None, removed, [*advice], files, lists)


def _require_fit(workspace: Workspace, run: Run) -> None:
    """Refuse a run with a pair that must go. One that only lacks pairs can be uploaded meanwhile."""
    apply_policy(workspace, find_conference(workspace, run.conference), quiet=True)
    if found := faults(workspace, run):
        if any(fault.kind not in LACKS for fault in found):
            raise InputError(no_longer_holds(run, found))
        warn(no_longer_holds(run, found))
    if short := [panel.paper for panel in runs.panels(workspace, run) if panel.unfilled]:
        warn(Notice("runs.short", run=run.number, papers=some(short)))


def _base(workspace: Workspace, run: Run, system: str, since: int | None) -> Run | None:
    """A run that is exported again has the same removals, since its first file may have been lost."""
    if since is None and (last := EXPORTS.stored(workspace.graph, run.conference).get((system, run.role))):
        since = last["since"] if last["run"] == run.number else last["run"]
    if not since:
        return None
    if (base := runs.find_run(workspace, run.conference, since)).role != run.role:
        raise InputError(Notice("uploads.other_role", since=since, run=run.number, role=base.role))
    return base


def _earlier_pairs(workspace: Workspace, base: Run | None) -> list[Assignment]:
    pairs = runs.assignments(workspace, base) if base else []
    if base and len(pairs) < base.pairs:
        warn(Notice("uploads.nameless", since=base.number, count=base.pairs - len(pairs)))
    return pairs


def _other_seats(workspace: Workspace, run: Run, system: str) -> list[Assignment]:
    """HotCRP has one review for a person and a paper, so clearing an old seat would clear their new one."""
    exports = EXPORTS.stored(workspace.graph, run.conference) if system == "hotcrp" else {}
    others = [last["run"] for (to, role), last in exports.items() if to == system and role != run.role]
    seats = runs.parts_of(workspace, [(run.conference, number) for number in others], "assignments")
    return [pair for pairs in seats for pair in pairs]


def _removals(
    earlier: list[Assignment], standing: list[Assignment], accounts: uploads.Accounts
) -> list[Removal]:
    """Two listings with one account are one person to the system."""

    def seat(pair: Assignment) -> tuple[str, str]:
        return pair.paper, (accounts.get(pair.reviewer) or pair.reviewer).lower()

    kept = set(map(seat, standing))
    gone = (pair for pair in earlier if seat(pair) not in kept)
    return [Removal(pair.paper, pair.title, pair.reviewer, pair.reviewer_name) for pair in gone]
