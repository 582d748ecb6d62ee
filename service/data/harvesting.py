"""Build a graph from OpenAlex."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from collegium.errors import InputError, RemoteError
from collegium.etl.harvest.client import OpenAlex
from collegium.etl.harvest.fetching import Harvest
from collegium.etl.harvest.selection import WorkSelection, select
from collegium.etl.ledger.erase.marks import Erasure
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.readers.source import Source, naming
from collegium.notices import Notice
from collegium.reports.loads import HarvestReport, LoadReport
from collegium.runtime.decoding import UTF8
from collegium.runtime.locks import taking_turns
from collegium.runtime.progress import announce
from collegium.service.data import loading
from collegium.service.data.erase.from_files import scrub_pages
from collegium.service.data.erase.kept_marks import kept_marks
from collegium.service.workspace import Workspace
from collegium.tables.declarations import ARCHIVES
from collegium.text import fingerprint

ARCHIVED_PAGES = 100  # in one load, which holds them all in memory
_ORCID = re.compile(r"\b(?:\d{4}[- ]?){3}\d{3}[\dX]\b", re.I)


def harvest_openalex(
    workspace: Workspace,
    *,
    institution: str | None = None,
    topic: str | None = None,
    journal: str | None = None,
    orcids: Sequence[str] = (),
    first_year: int | None = None,
    last_year: int | None = None,
    limit: int | None = None,
    full: bool = False,
    api_key: str | None = None,
) -> HarvestReport:
    """Fetch and load the works that fit all that is given. A later call resumes, or fetches the new."""
    api = connect(workspace, api_key)
    named = {"institution": institution, "topic": topic, "journal": journal}
    selection = select(api, named, orcids, first_year, last_year)
    return fetch_and_load(workspace, api, selection, limit=limit, full=full)


def connect(workspace: Workspace, api_key: str | None) -> OpenAlex:
    settings = workspace.settings
    return OpenAlex(str(settings.openalex_url), api_key or settings.openalex_api_key.get_secret_value())


def fetch_and_load(
    workspace: Workspace,
    api: OpenAlex,
    selection: WorkSelection,
    *,
    limit: int | None,
    full: bool,
    conference: str | None = None,
) -> HarvestReport:
    """With a `conference`, the works go to its archive."""
    settings = workspace.settings
    announce(Notice("harvest.harvesting", label=selection.label))
    folder = (
        settings.home
        / "harvests"
        / f"openalex-{fingerprint(*selection.filters, *filter(None, [conference]))}"
    )
    with taking_turns(settings.home / f"{folder.name}.lock", Notice("harvest.activity")):
        harvest = Harvest(api, selection, folder)
        try:
            fetched = harvest.fetch(limit=limit, full=full)
        except RemoteError as error:
            if not harvest.has_new_pages:
                raise
            raise RemoteError(Notice("harvest.stopped", cause=error)) from None
        finally:
            new = sorted(folder.glob("page-*"))[harvest.state.last_loaded :]
            scrub_pages(new, Erasures([*map(Erasure, kept_marks(settings.home))]))
        report = _load(workspace, harvest, conference)
    return HarvestReport(selection.label, fetched, harvest.finished, str(folder), report)


def _load(workspace: Workspace, harvest: Harvest, conference: str | None) -> LoadReport | None:
    """What counts as loaded follows from the ledger, so an undo or a restore makes its pages due again."""
    total, standing = None, {load.id for load in loading.past_loads(workspace) if load.finished}
    kind, most = (ARCHIVES.name, ARCHIVED_PAGES) if conference else (None, None)
    for pages in harvest.unloaded(standing, most):
        report = loading.load(workspace, pages, conference=conference, kind=kind)
        total = _joined(total, report) if total else report
        if report.unreadable or not report.id:
            break
        harvest.mark_loaded(report.id, pages)
    return total


def _joined(first: LoadReport, second: LoadReport) -> LoadReport:
    """Add up two reports, and keep the later one's id."""
    return replace(
        second,
        loaded=dict(Counter(first.loaded) + Counter(second.loaded)),
        new_citations=first.new_citations + second.new_citations,
        rejected=first.rejected + second.rejected,
        papers=first.papers + second.papers,
        rejected_files=first.rejected_files + second.rejected_files,
    )


def read_orcids(path: Path, encoding: str = UTF8) -> list[str]:
    """Find every ORCID in a text file, such as a list or a CSV of staff."""
    with naming(path):
        found = [orcid for line in Source(path, encoding).lines() for orcid in _ORCID.findall(line)]
        if not found:
            raise InputError(Notice("harvest.no_orcid"))
    return found
