"""Load files into the graph, list the loads and edits, and undo them."""

import json
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from pathlib import Path

from collegium import limits
from collegium.access import OFFICER, Caller
from collegium.errors import ForbiddenError, InputError, NotFoundError, require_choice, require_range
from collegium.etl import pipeline
from collegium.etl.intake import choices
from collegium.etl.intake.contents import Intake
from collegium.etl.intake.outlines import TableError
from collegium.etl.ledger import edits, undoing
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.link.committees import link
from collegium.etl.readers.finding import find_sources
from collegium.notices import Notice
from collegium.reports.loads import LoadReport, PastEdit, PastLoad
from collegium.runtime.decoding import UTF8
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.data.erase.from_files import scrub_rejected
from collegium.service.data.leftovers import build_again, remove_leftovers
from collegium.service.reviewers.committee.conferences import list_conferences
from collegium.service.reviewers.committee.links import warn_of_doubts
from collegium.service.workspace import Workspace
from collegium.tables.declarations import LOADED_TABLES


@recorded("load", "{paths}, {conference}")
def load(
    workspace: Workspace,
    paths: Sequence[Path],
    *,
    conference: str | None = None,
    year: int | None = None,
    kind: str | None = None,
    columns: Sequence[tuple[str, str]] = (),
    encoding: str = UTF8,
    dry_run: bool = False,
    rejected: Path | None = None,
) -> LoadReport:
    """Load files and folders. Bad records and unreadable files are reported, and the rest is loaded.

    `columns` pairs a field with the header that is read as it. The bad records are written to the folder
    `rejected`, by default one in the home.
    """
    sources = find_sources(paths, encoding)
    if kind:
        require_choice("kind of table", kind, LOADED_TABLES)
    if conference is not None:
        conference = conference.strip()
        require_range("The length of a conference's name", len(conference), 1, limits.NAME_CHARACTERS)
    if year is not None:
        if not conference:
            raise InputError(Notice("loads.year_without_conference"))
        if not 1900 <= year <= date.today().year + 5:
            raise InputError(Notice("loads.bad_year", year=year))
    allowed, home = loadable(workspace.caller, conference), workspace.settings.home
    with Intake(sources, conference, year, kind, home, choices.checked(columns)) as intake:
        with ThreadPoolExecutor(1) as pool:
            opening = pool.submit(lambda: workspace.graph)
            try:
                intake.read(allowed)  # Neo4j can take as long to start as a large export to read
            except TableError as refusal:
                if not dry_run:
                    raise
                tables = [refusal.table.preview(refusal.kind)]  # from which the user can mend it
                return LoadReport({}, 0, [], [refusal.problem], dry_run=True, tables=tables)
            opening.result()
        with changing(workspace, conference) as door:
            if conference:
                _require_year(workspace, conference, year)
            graph, erasures = door.graph, Erasures.stored(door.graph)
            report = pipeline.dry_run(graph, intake, erasures) if dry_run else door.load(intake, erasures)
            if conference and not dry_run and report.loaded.keys() & {"submissions", "reviewers"}:
                warn_of_doubts(graph, conference, graph.transaction(lambda inside: link(inside, conference)))
            report = replace(report, tables=intake.reading.previews if dry_run else [])
            if dry_run and not rejected:
                return report
            # Still in the turn to write, so that an erasure cannot miss these files.
            files = intake.tally.rejections.write(rejected or home / "rejected" / intake.id)
            files = [file for file in files if scrub_rejected(Path(file), erasures, conference)]
    return replace(report, rejected_files=files)


def _require_year(workspace: Workspace, conference: str, year: int | None) -> None:
    stored = {known.name: known.year for known in list_conferences(workspace)}.get(conference)
    if not (year or stored):
        raise InputError(Notice("loads.new_conference", conference=conference))
    if year and stored and year != stored:
        raise InputError(Notice("loads.other_year", conference=conference, stored=stored, year=year))


def loadable(caller: Caller, conference: str | None) -> Collection[str]:
    """The kinds of table that someone may load."""
    if not (caller.chairs(conference) or (caller.role == OFFICER and not conference)):
        raise ForbiddenError(Notice("loads.forbidden"))
    return [name for name, table in LOADED_TABLES.items() if caller.has(table.role)]


def past_loads(workspace: Workspace) -> list[PastLoad]:
    """List the loads, the oldest first."""
    return [
        PastLoad(**row | {"loaded": json.loads(row["loaded"])})
        for row in workspace.graph.read("ledger/loads")
    ]


def assignments_lost(workspace: Workspace, load: PastLoad) -> int:
    """How many assignments undoing it would delete."""
    return undoing.assignments_lost(workspace.graph, load.id) if load.conference else 0


def past_edits(workspace: Workspace, last: int = 100) -> list[PastEdit]:
    """The changes that were typed and not loaded, oldest first."""
    require_range("The number of edits", last, 1, limits.TOP)
    return edits.listed(workspace.graph, last)


@recorded("undo load", "{which}")
def undo(workspace: Workspace, which: str, *, force: bool = False) -> PastLoad | PastEdit:
    """Take back the load with this id or number, or the edit with this id. Assignments need `force`."""
    with workspace.writing() as graph:
        past = past_loads(workspace)
        found: list[PastLoad | PastEdit] = [
            *(load for load in past if load.id == which),
            *edits.listed(graph, 1, which),
            *(load for load in past if str(load.number) == which),
        ]
        if not found:
            raise NotFoundError(Notice("loads.unknown", load=which))
        entry = found[0]
        if not force and (lost := undoing.assignments_lost(graph, entry.id)):
            raise InputError(Notice("loads.would_lose_assignments", load=entry.id, count=lost))
        with changing(workspace, entry.conference) as door:
            door.undo(entry.id)
        unbuilt = remove_leftovers(workspace, entry)
    build_again(workspace, unbuilt)
    return entry
