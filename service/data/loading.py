"""Load files into the graph."""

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
from collegium.etl.intake.contents import Intake
from collegium.etl.ledger import edits, undoing
from collegium.etl.ledger.erase.files import without_erased
from collegium.etl.link.committees import link
from collegium.etl.readers.finding import find_sources
from collegium.reports.loads import LoadReport, PastEdit, PastLoad
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.data.erase.leftovers import build_again, remove_leftovers
from collegium.service.reviewers.committee.conferences import list_conferences
from collegium.service.reviewers.committee.links import warn_of_doubts
from collegium.service.workspace import Workspace
from collegium.tables.declarations import TABLES


@recorded("load", "{paths}, {conference}")
def load(
    workspace: Workspace,
    paths: Sequence[Path],
    *,
    conference: str | None = None,
    year: int | None = None,
    kind: str | None = None,
    encoding: str = "utf-8-sig",
    dry_run: bool = False,
    rejected: Path | None = None,
) -> LoadReport:
    """Load files and folders. Bad records and unreadable files are reported, and the rest is loaded.

    The bad records are written to the folder `rejected`, by default one in the home.
    """
    sources = find_sources(paths, encoding)
    if kind:
        require_choice("kind of table", kind, TABLES)
    if conference is not None:
        conference = conference.strip()
        require_range("The length of a conference's name", len(conference), 1, limits.NAME_CHARACTERS)
    if year is not None:
        if not conference:
            raise InputError("--year is a conference's year. Add --conference NAME.")
        if not 1900 <= year <= date.today().year + 5:
            raise InputError(
                f"{year} is not a conference's year. Give four digits, at most five years ahead."
            )
    allowed, home = loadable(workspace.caller, conference), workspace.settings.home
    with Intake(sources, conference, year, kind, home) as intake:
        with ThreadPoolExecutor(1) as pool:
            opening = pool.submit(lambda: workspace.graph)
            intake.read(allowed)  # Neo4j can take as long to start as a large export to read
            opening.result()
        with changing(workspace, conference) as door:
            if conference:
                _require_year(workspace, conference, year)
            report = pipeline.dry_run(door.graph, intake) if dry_run else door.load(intake)
            if conference and not dry_run and report.loaded.keys() & {"submissions", "reviewers"}:
                warn_of_doubts(conference, door.graph.transaction(lambda inside: link(inside, conference)))
    if dry_run and not rejected:
        return report
    files = intake.reading.rejections.write(rejected or home / "rejected" / intake.id)
    return replace(report, rejected_files=without_erased(workspace.graph, files, conference))


def _require_year(workspace: Workspace, conference: str, year: int | None) -> None:
    stored = {known.name: known.year for known in list_conferences(workspace)}.get(conference)
    if not (year or stored):
        raise InputError(f"{conference} is a new conference. Give its year with --year.")
    if year and stored and year != stored:
        raise InputError(
            f"{conference} is the conference of {stored}, so nothing was loaded. Give that of {year} another "
            f"name. If {stored} was a mistake, undo the conference's loads first."
        )


def loadable(caller: Caller, conference: str | None) -> Collection[str]:
    """The kinds of table that someone may load."""
    if not (caller.chairs(conference) or (caller.role == OFFICER and not conference)):
        raise ForbiddenError("A chair loads into their own conference, and an officer into none.")
    return [name for name, table in TABLES.items() if caller.has(table.role)]


def past_loads(workspace: Workspace) -> list[PastLoad]:
    """Oldest first."""
    return [
        PastLoad(**row | {"loaded": json.loads(row["loaded"])})
        for row in workspace.graph.read("ledger/loads")
    ]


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
            raise NotFoundError(f"There is no load {which!r}. `collegium loads` lists them.")
        entry = found[0]
        if not force and (lost := undoing.at_stake(graph, entry.id)):
            raise InputError(
                f"Undoing load {entry.id} would also delete assignments that were made since ({lost:,}). "
                "Add --force to go ahead."
            )
        with changing(workspace, entry.conference) as door:
            door.undo(entry.id)
        unbuilt = remove_leftovers(workspace, entry)
    build_again(workspace, unbuilt)
    return entry
