"""Fetch the selected works into a file for each page, and record how far the harvest has come.

The fetched pages lie under `harvests/` in the home, and a harvest that was stopped goes on at its cursor.
After a finished one, a paid key fetches the works that changed since, by `from_updated_date`. OpenAlex
refuses that filter to other keys. These fetch the works published since a year before the last harvest, and
everything once the last full harvest is 30 days old. After an undo or a restore, the next harvest loads the
saved pages again.
"""

import gzip
import json
import zlib
from collections.abc import Container, Iterable, Sized
from datetime import UTC, date, datetime, timedelta
from itertools import takewhile
from pathlib import Path

from more_itertools import chunked
from pydantic import BaseModel, ValidationError

from collegium.errors import InputError, RemoteError
from collegium.etl.harvest.client import Json, OpenAlex, RefusedError
from collegium.etl.harvest.selection import WorkSelection
from collegium.etl.readers.databases.openalex import LISTED_AUTHORS, is_cut, key
from collegium.notices import Notice, warn
from collegium.runtime.files import replacing
from collegium.runtime.progress import announce

PER_PAGE = 100
EMPTY_PAGES = 10
LATE_ARRIVAL = timedelta(days=365)
FULL_AFTER = timedelta(days=30)  # without a paid key, only a full sweep finds changes to older works


class Sweep(BaseModel):
    """One pass through the selection's filters."""

    started: date
    only: str = ""  # a further filter, for what is new
    filter: int = 0
    cursor: str = "*"


class HarvestState(BaseModel):
    pages: int = 0
    loads: list[tuple[str, int]] = []  # in order, each with the last page that it took
    current: date | None = None  # every change before this day is saved
    latest: date | None = None  # when the last finished sweep began
    sweep: Sweep | None = None

    @property
    def last_loaded(self) -> int:
        return self.loads[-1][1] if self.loads else 0


class Harvest:
    def __init__(self, api: OpenAlex, selection: WorkSelection, folder: Path) -> None:
        self.api, self.selection, self.folder = api, selection, folder
        self._state_file = folder / ".state.json"  # hidden, so that the folder loads as it is
        try:
            self.state = HarvestState.model_validate_json(self._state_file.read_bytes())
        except FileNotFoundError:
            self.state = HarvestState()
        except ValidationError:
            raise InputError(Notice("harvest.damaged_state", file=self._state_file)) from None

    @property
    def finished(self) -> bool:
        return self.state.sweep is None

    @property
    def has_new_pages(self) -> bool:
        return self.state.pages > self.state.last_loaded

    def unloaded(self, standing: Container[str], most: int | None = None) -> list[list[Path]]:
        """Group the pages that are yet to be loaded into loads of at `most` so many.

        `standing` has the ledger's load ids. If a load was undone, all later pages are loaded again too, so
        that a work's latest record comes last.
        """
        self.state.loads = [*takewhile(lambda load: load[0] in standing, self.state.loads)]
        pages = map(self._page, range(self.state.last_loaded + 1, self.state.pages + 1))
        return [part for load in _one_record_a_work(pages) for part in chunked(load, most)]

    def mark_loaded(self, load: str, pages: Sized) -> None:
        """Record the load of the next group of pages that `unloaded` gave."""
        self.state.loads.append((load, self.state.last_loaded + len(pages)))
        self._save()

    def fetch(self, *, limit: int | None = None, full: bool = False) -> int:
        """Go on with the sweep that was stopped, or begin one. Return the number of works saved."""
        state, fetched, empty = self.state, 0, 0
        if state.sweep and not (full and state.sweep.only):
            sweep, page = state.sweep, self._resumed(state.sweep)
        else:
            sweep, page = self._begun(full)
        while True:
            works = [self._whole(work) for work in page["results"]]
            fetched, empty = fetched + len(works), 0 if works else empty + 1
            following = page["meta"].get("next_cursor")
            if following and (following == sweep.cursor or empty >= EMPTY_PAGES):
                raise RemoteError(Notice("harvest.stuck"))
            if sweep.cursor == "*":
                announce(Notice("harvest.to_fetch", count=page["meta"].get("count") or 0))
            if following:
                sweep.cursor = following
            else:
                sweep.filter, sweep.cursor, empty = sweep.filter + 1, "*", 0
            self._keep(works, sweep)
            if self.finished or (limit and fetched >= limit):
                return fetched
            if works and state.pages % 20 == 0:
                announce(Notice("harvest.fetched", count=fetched))
            page = self._ask(sweep)

    def _begun(self, full: bool) -> tuple[Sweep, Json]:
        state, today = self.state, datetime.now(UTC).date()
        if full or not (state.current and state.latest):
            return (sweep := Sweep(started=today)), self._ask(sweep)
        if self.api.has_key:
            # A day early, as a change reaches the API some time after its date.
            sweep = Sweep(started=today, only=f"from_updated_date:{state.current - timedelta(days=1)}")
            try:
                return sweep, self._ask(sweep)
            except RefusedError as error:
                if "from_updated_date" not in error.cause and error.status not in (400, 402, 403, 429):
                    raise
        if today >= state.current + FULL_AFTER:
            return self._begun(full=True)
        since = state.latest - LATE_ARRIVAL
        sweep = Sweep(started=today, only=f"from_publication_date:{since}")
        warn(Notice("harvest.only_recent", since=since, full_from=state.current + FULL_AFTER))
        return sweep, self._ask(sweep)

    def _resumed(self, sweep: Sweep) -> Json:
        announce(Notice("harvest.resuming", started=sweep.started))
        try:
            return self._ask(sweep)
        except RefusedError as error:
            if error.status != 400 or sweep.cursor == "*":
                raise
        warn(Notice("harvest.stale_cursor"))
        sweep.cursor = "*"
        return self._ask(sweep)

    def _ask(self, sweep: Sweep) -> Json:
        conditions = ",".join(filter(None, (self.selection.filters[sweep.filter], sweep.only)))
        return self.api.get("works", filter=conditions, per_page=PER_PAGE, cursor=sweep.cursor)

    def _whole(self, work: Json) -> Json:
        if not is_cut(work):
            return work
        try:
            return self.api.get(f"works/{key(work.get('id'))}")
        except RefusedError as error:
            if error.status != 404:
                raise
            warn(Notice("harvest.cut_byline", work=work.get("id"), kept=LISTED_AUTHORS, cause=error))
            return work

    def _keep(self, works: list[Json], sweep: Sweep) -> None:
        """Save the page before the state, so that a harvest that dies in between fetches it again."""
        state = self.state
        if works:
            with replacing(self._page(state.pages + 1)) as draft, gzip.open(draft, "wt") as file:
                file.writelines(json.dumps(work) + "\n" for work in works)
            state.pages += 1
        state.sweep = sweep if sweep.filter < len(self.selection.filters) else None
        if self.finished:
            state.latest = sweep.started
            if not sweep.only.startswith("from_publication_date"):
                state.current = sweep.started
        self._save()

    def _save(self) -> None:
        with replacing(self._state_file) as draft:
            draft.write_text(self.state.model_dump_json(indent=1))

    def _page(self, number: int) -> Path:
        return self.folder / f"page-{number:06}.jsonl.gz"


def _one_record_a_work(pages: Iterable[Path]) -> list[list[Path]]:
    """A load takes one record of a work, so a page that has changed one begins the next load."""
    loads: list[list[Path]] = []
    seen: dict[object, int] = {}
    for page in pages:
        records = _records(page)
        if not loads or any(seen.get(work, record) != record for work, record in records.items()):
            loads.append([])
            seen.clear()
        loads[-1].append(page)
        seen |= records
    return loads


def _records(page: Path) -> dict[object, int]:
    """Map each work's id to the hash of its record."""
    try:
        with gzip.open(page) as lines:
            return {json.loads(line).get("id"): hash(line) for line in lines}
    except (OSError, EOFError, ValueError, zlib.error):
        return {}  # its load will say what is wrong
