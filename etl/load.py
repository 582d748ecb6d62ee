"""A load: read files into records, write them so that each finds what it refers to, then link citations.

Every step can be repeated, so a load that was cut short is finished by running it again.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import chain

from collegium.answers import LoadReport, Problem
from collegium.answers.reports import CatalogueJoin, PaperCounts
from collegium.errors import ForbiddenError, some
from collegium.etl import conference, first_load
from collegium.etl.identity.erasures import Erasures
from collegium.etl.identity.versions import Version
from collegium.etl.inventors import link_patents
from collegium.etl.ledger import loads
from collegium.etl.papers import Revision
from collegium.etl.readers.base import Source
from collegium.etl.reading import Reading
from collegium.etl.tables import Entry
from collegium.etl.writing import Written, follow_papers, write_rows
from collegium.graph.connection import Graph
from collegium.graph.importing import is_bare
from collegium.graph.revisions import mark_changed
from collegium.graph.server import Server
from collegium.progress import log
from collegium.records import CONFERENCE_TABLES, TABLES

PAPERS_AT_ONCE = 50_000


class Load:
    graph: Graph
    _erasures: Erasures

    def __init__(
        self,
        sources: list[Source],
        *,
        conference: str | None = None,
        year: int | None = None,
        kind: str | None = None,
        dry_run: bool = False,
        allowed: Collection[str] = TABLES,
    ) -> None:
        self.sources, self.dry_run, self._allowed = sources, dry_run, allowed
        self.conference, self.year = conference, year
        self.id = loads.load_id(sources, conference, kind)
        self.reading = Reading(conference, kind)
        self._entries = self.reading.all_entries(sources)
        self._begun = self._mending = self._repeat = False
        self._waiting: defaultdict[str, list[Entry]] = defaultdict(list)
        self._loaded: Counter[str] = Counter()
        self._papers = PaperCounts()
        self._imported_citations: int | None = None
        self._joins: list[CatalogueJoin] = []

    def read(self, until: Callable[[], bool] = lambda: False) -> bool:
        """Read on, but no more papers than are held at once. False at the end of the files."""
        for kind, entry in self._entries:
            if kind not in self._allowed:  # only papers are written while others are read
                raise ForbiddenError(
                    f"{entry.file} holds {kind}, and your role loads only {', '.join(self._allowed)}. "
                    "Nothing was loaded."
                )
            self._waiting[kind].append(entry)
            if len(self._waiting["papers"]) >= PAPERS_AT_ONCE or until():
                return True
        return False

    def run(self, graph: Graph, server: Server | None = None) -> LoadReport:
        """`server` is the graph's, if it is the home's own."""
        self.graph, self._erasures, reading = graph, Erasures.stored(graph), self.reading
        earlier = graph.read("ledger/loads")
        self._mending = any(each["id"] == self.id and not each["finished"] for each in earlier)
        self._repeat = bool(earlier) and earlier[-1]["id"] == self.id and not self._mending
        self._write_papers(server)
        reading.rejections.problems += reading.export.rejected
        tables = {kind: entries for kind in TABLES if (entries := self._without_erased(kind))}
        if self.dry_run:
            results = self.graph.transaction(lambda inside: self._write_tables(inside, tables), keep=False)
        else:
            results = self._write_tables(self.graph, tables)
        for kind, written in results.items():
            self._count(kind, tables[kind], written)
        return LoadReport(
            dict(self._loaded),
            self._finish() if self._begun else 0,
            reading.rejections.problems,
            reading.unreadable,
            self._joins,
            self.id if self._loaded and not self.dry_run else None,
            self._papers,
            self.dry_run,
        )

    def _begin(self) -> None:
        if not (self._begun or self._repeat or self.dry_run):
            loads.begin(self.graph, self.id, [source.name for source in self.sources], self.conference)
            self._begun = True

    def _without_erased(self, kind: str) -> list[Entry]:
        kept = []
        for entry in self._waiting.pop(kind, []):
            if record := self._erasures.scrub(entry.record):
                kept.append(entry if record is entry.record else replace(entry, record=record))
            else:
                self.reading.rejections.problems.append(
                    Problem(entry.file, entry.line, "this person was erased")
                )
        return kept

    def _parts(self) -> Iterator[list[Version]]:
        """The papers, as they are read."""
        more = True
        while more:
            if not (more := self.read()):
                self.reading.export.join(self._waiting)
            if part := [Version.of(entry.record) for entry in self._without_erased("papers")]:
                self._begin()
                self._loaded["papers"] += len(part)
                yield part

    def _write_papers(self, server: Server | None) -> None:
        parts = self._parts()
        for part in parts:
            if server and self._begun and len(part) >= first_load.FEWEST_PAPERS and is_bare(self.graph):
                self._papers, self._imported_citations = first_load.write_first(
                    self.graph, server, self.id, chain([part], parts)
                )
                return
            revision = Revision(self.graph, (key for each in part for key in each.keys))
            self._papers += revision.add(part, self.id)
            if not self.dry_run:
                revision.write(mending=self._mending)

    def _write_tables(self, graph: Graph, tables: dict[str, list[Entry]]) -> dict[str, Written]:
        if tables:
            self._begin()
        if self.conference and tables.keys() & CONFERENCE_TABLES:
            graph.write("load/conference", name=self.conference, year=self.year, load=self.id)
        if self.conference and any(self.reading.export.left_out.values()):
            conference.withdraw_left_out(graph, self.conference, self.reading.export.left_out)
        results = {}
        for kind, entries in tables.items():
            rows = loads.Rows(self.id, kind, self.conference, [entry.record for entry in entries])
            if self._begun:
                mark_changed(graph, [kind])
                loads.keep_rows(graph, rows)
            results[kind] = write_rows(graph, rows)
        return results

    def _count(self, kind: str, entries: list[Entry], written: Written) -> None:
        if kind == "conflicts" and written.refused:
            # Said apart, so that it is not lost among many rejected rows of less weight.
            causes = some(dict.fromkeys(written.refused.values()))
            log.warning(
                "Conflicts that wait for their paper or reviewer (%s): %s",
                f"{len(written.refused):,}",
                causes,
            )
        for place, cause in written.refused.items():
            entry = entries[place]
            self.reading.rejections.add(kind, Problem(entry.file, entry.line, cause), entry.record)
        self._loaded[kind] += len(entries) - len(written.refused)
        self._joins += written.joins

    def _finish(self) -> int:
        kinds = self._loaded.keys()
        linked = self._imported_citations or 0
        if kinds & {"papers", "outputs"}:
            linked += follow_papers(
                self.graph, linking=self._imported_citations is None or "outputs" in kinds
            )
        elif kinds & {"institutions", "labs", "patents"}:
            link_patents(self.graph)
        loads.finish(self.graph, self.id, self._loaded, len(self.reading.rejections.problems))
        return linked
