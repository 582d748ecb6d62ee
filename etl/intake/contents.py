"""Hold the records of a load. All files are read first, so that a refusal comes before any writing."""

import gc
import tempfile
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

from collegium.errors import ForbiddenError, InputError
from collegium.etl.intake.reading import Reading
from collegium.etl.intake.rejections import Rejections
from collegium.etl.intake.rows import ReadRecord
from collegium.etl.intake.spool import Spool
from collegium.etl.ledger.entries import load_id, stored_rows
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.readers.source import Source
from collegium.etl.readers.tables.column_mapping import Choice
from collegium.etl.resolve.papers.plan import PaperPlanner, Plan
from collegium.etl.resolve.papers.versions import Version
from collegium.graph.client import Graph
from collegium.notices import Notice, some, warn
from collegium.reports.loads import CatalogueJoin, LoadReport, PaperCounts, Problem
from collegium.runtime.progress import track
from collegium.tables.declarations import ARCHIVES, CONFERENCE_TABLES, LOADED_TABLES
from collegium.tables.records import Paper, Record

PAPERS_IN_MEMORY = 50_000


@dataclass
class Tally:
    """What has become of a load's records, for its report."""

    rejections: Rejections
    unreadable: list[Problem]
    loaded: Counter[str] = field(default_factory=Counter)
    papers: PaperCounts = field(default_factory=PaperCounts)
    joins: list[CatalogueJoin] = field(default_factory=list)

    @property
    def report(self) -> LoadReport:
        rejected = self.rejections.problems
        return LoadReport(dict(self.loaded), 0, rejected, self.unreadable, self.joins, papers=self.papers)

    def count(
        self, kind: str, entries: list[ReadRecord], refused: Mapping[int, str], joins: list[CatalogueJoin]
    ) -> None:
        """Count a table that was written. `refused` maps an entry's position to the cause."""
        for position, cause in refused.items():
            entry = entries[position]
            self.rejections.add(kind, entry.problem(cause), entry.record)
        self.loaded[kind] += len(entries) - len(refused)
        self.joins += joins


class Intake(ExitStack):
    """Use it in a `with` block: papers beyond what memory holds wait in a temporary file in `scratch`."""

    def __init__(
        self,
        sources: list[Source],
        conference: str | None,
        year: int | None,
        kind: str | None,
        scratch: Path,
        choices: Sequence[Choice] = (),
    ) -> None:
        super().__init__()
        self.conference, self.year, self._sources, self._scratch = conference, year, sources, scratch
        self.id, self.files = (
            load_id(sources, conference, kind, *choices),
            [source.name for source in sources],
        )
        self.reading = Reading(conference, kind, choices)
        self.tally = Tally(self.reading.rejections, self.reading.unreadable)
        self.paper_count = 0
        self._entries: defaultdict[str, list[ReadRecord]] = defaultdict(list)
        self._spool: Spool | None = None

    def read(self, allowed: Collection[str]) -> None:
        """Read every file. `allowed` lists the kinds of table that the caller may load."""
        if gc.isenabled():
            gc.disable()  # it would search millions of live objects again and again
            self.callback(gc.enable)
        cut: list[str] = []
        for kind, entry in self.reading.all_entries(self._sources):
            _require_allowed(kind, entry, allowed)
            if isinstance(entry.record, Paper) and entry.record.byline_cut:
                cut.append(
                    Notice(
                        "quality.paper_at", title=entry.record.title[:60], file=entry.file, line=entry.line
                    )
                )
            self._entries[kind].append(entry)
            if len(self._entries["papers"]) >= PAPERS_IN_MEMORY:
                self._spill()
        if cut:
            warn(Notice("quality.cut_bylines", count=len(cut), papers=some(cut, 3)))
        self.reading.export.join(self._entries)
        for kind, entries in self._entries.items():
            for entry in entries[:1]:
                _require_allowed(kind, entry, allowed)
        if self._spool:
            self._spill()
        self.paper_count = len(self._spool or self._entries["papers"])
        self._require_something_for_conference()

    @property
    def kinds(self) -> list[str]:
        """The tables that the load changes. Forced pairs come among the conflicts."""
        export = self.reading.export
        held = {**self._entries, "papers": self.paper_count}
        touched = {**export.left_out, "conflicts": export.pins}
        return [kind for kind in LOADED_TABLES if held.get(kind) or touched.get(kind)]

    def complete(self, graph: Graph) -> None:
        """Add a conference system's details, such as quotas, which can be about what is already loaded."""

        def earlier(kind: str) -> Iterator[Record]:
            loads = stored_rows(graph, [kind], self.conference)
            return (record for rows in loads if rows.load != self.id for record in rows.records)

        self.reading.export.complete(self._entries, earlier)
        self.tally.rejections.problems += self.reading.export.rejected

    def plans(self, graph: Graph, erasures: Erasures, at_once: int, *, stored: bool = True) -> Iterator[Plan]:
        """Resolve the papers part by part, against the stored ones unless `stored` is false."""
        for part in self._parts(at_once):
            versions = [_without_erased(version, erasures) for version in part]
            keys = (key for version in versions for key in version.keys)
            planner = PaperPlanner(graph, keys if stored else ())
            self.tally.papers += planner.add(versions, self.id)
            self.tally.loaded["papers"] += len(versions)
            yield planner.plan()

    def tables(self, erasures: Erasures) -> dict[str, list[ReadRecord]]:
        """Give every table but `papers`, without erased people, in the order of writing."""
        tables = defaultdict(list)
        for kind in (kind for kind in LOADED_TABLES if kind != "papers"):
            for entry in self._entries[kind]:
                if record := erasures.scrub(entry.record, self.conference):
                    tables[kind].append(entry if record is entry.record else replace(entry, record=record))
                else:
                    self.tally.rejections.problems.append(entry.problem(Notice("intake.erased")))
        return dict(tables)

    def _parts(self, size: int) -> Iterator[list[Version]]:
        """Split the papers into parts. Records that may describe the same paper stay together."""
        if self._spool:
            yield from track(self._spool.parts(size), Notice("intake.parts"), -(-len(self._spool) // size))
        elif self.paper_count:
            yield [Version.of(entry.record) for entry in self._entries.pop("papers")]

    def _spill(self) -> None:
        if self._spool is None:
            self._scratch.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._spool = Spool(self.enter_context(tempfile.TemporaryFile(dir=self._scratch)))  # noqa: SIM115
        self._spool.add(Version.of(entry.record) for entry in self._entries.pop("papers", []))

    def _require_something_for_conference(self) -> None:
        if self.conference and self.kinds and {*CONFERENCE_TABLES, ARCHIVES.name}.isdisjoint(self.kinds):
            refusal = Notice("intake.nothing_for_conference", conference=self.conference, kinds=self.kinds)
            if faults := [
                *self.tally.unreadable,
                *self.tally.rejections.problems,
                *self.reading.export.rejected,
            ]:
                causes = some([problem.notice for problem in faults], 3)
                refusal = Notice("intake.with_unread", refusal=refusal, causes=causes)
            raise InputError(refusal)


def _without_erased(version: Version, erasures: Erasures) -> Version:
    paper = erasures.scrub(version.paper)
    assert isinstance(paper, Paper)  # only a row about the erased person is dropped whole
    return version if paper is version.paper else Version.of(paper)


def _require_allowed(kind: str, entry: ReadRecord, allowed: Collection[str]) -> None:
    if kind not in allowed:
        raise ForbiddenError(Notice("intake.forbidden", file=entry.file, kind=kind, allowed=[*allowed]))
