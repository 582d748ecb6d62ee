"""Load files into the graph."""

import json
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from pathlib import Path

from collegium import limits
from collegium.access import OFFICER, Caller
from collegium.answers import LoadReport
from collegium.answers.reports import PastLoad
from collegium.errors import ForbiddenError, InputError, NotFoundError, require_choice, require_range
from collegium.etl.ledger import undoing
from collegium.etl.links import link
from collegium.etl.load import Load
from collegium.etl.pairs import retry_waiting_conflicts
from collegium.etl.readers.finding import find_sources
from collegium.graph.server import Server
from collegium.progress import log
from collegium.records import CONFERENCE_TABLES, TABLES
from collegium.service.changes import recorded
from collegium.service.conferences import list_conferences
from collegium.service.data.at_work import at_work
from collegium.service.data.leftovers import build_again, remove_leftovers
from collegium.service.links import warn_of_doubts
from collegium.service.workspace import Workspace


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
    allowed = loadable(workspace.caller, conference)
    run = Load(sources, conference=conference, year=year, kind=kind, dry_run=dry_run, allowed=allowed)
    with ThreadPoolExecutor(1) as pool:
        opening = pool.submit(lambda: workspace.graph)
        run.read(until=opening.done)  # Neo4j can take as long to start as a large export to read
        opening.result()
    with workspace.writing() as graph:
        known = {each.name for each in list_conferences(workspace)}
        if conference and not year and conference not in known:
            raise InputError(f"{conference} is a new conference. Give its year with --year.")
        with at_work(workspace.settings.home, run.id):
            report = run.run(graph, None if workspace.settings.neo4j_uri else Server(workspace.settings))
        if conference and not dry_run and report.loaded.keys() & {"submissions", "reviewers"}:
            graph.transaction(lambda inside: retry_waiting_conflicts(inside, conference))
            warn_of_doubts(conference, graph.transaction(lambda inside: link(inside, conference)))
    if conference and report.loaded.keys() == {"papers"}:
        log.warning(
            "Nothing here belongs to %s: these count as published papers, which every role can see. If they "
            "are submissions, undo the load and put the word submissions in the file's name",
            conference,
        )
    if dry_run and not rejected:
        return report
    files = run.reading.rejections.write(rejected or workspace.settings.home / "rejected" / run.id)
    return replace(report, rejected_files=files)


def loadable(caller: Caller, conference: str | None) -> Collection[str]:
    """The kinds of table that someone may load."""
    if caller.has():
        return TABLES
    if caller.role == OFFICER and not conference:
        return ("labs", "outputs", "patents", "demands", "outcomes")
    if not caller.chairs(conference):
        raise ForbiddenError("A chair loads into their own conference, and an officer into none.")
    return CONFERENCE_TABLES


def past_loads(workspace: Workspace) -> list[PastLoad]:
    """Oldest first."""
    return [
        PastLoad(**row | {"loaded": json.loads(row["loaded"])})
        for row in workspace.graph.read("ledger/loads")
    ]


@recorded("undo load", "{which}")
def undo(workspace: Workspace, which: str, *, force: bool = False) -> PastLoad:
    """Take back the load with this id or number. Work that rests on it goes only with `force`."""
    with workspace.writing() as graph:
        past = past_loads(workspace)
        found = [each for each in past if each.id == which] or [
            each for each in past if str(each.number) == which
        ]
        if not found:
            raise NotFoundError(f"There is no load {which!r}. `collegium loads` lists them.")
        (load,) = found
        if not force and (lost := undoing.at_stake(graph, load.id)):
            raise InputError(
                f"Undoing load {load.id} would also delete assignments or outcomes that were recorded since "
                f"({lost:,}). Add --force to go ahead."
            )
        with at_work(workspace.settings.home, load.id):
            undoing.undo(graph, load.id)
        unbuilt = remove_leftovers(workspace, load)
    build_again(workspace, unbuilt)
    return load
