"""Read a load's files into records of their tables. A bad row or file is noted and skipped."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import chdir, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path

from collegium.errors import InputError
from collegium.etl.intake.kinds import ROWS_SEEN, Kinds, Outline, asked_kinds, conference_kinds, kind_of
from collegium.etl.intake.rejections import TAKEN_ID, Rejections
from collegium.etl.intake.repeats import Repeats, repeat_cause
from collegium.etl.intake.rows import ReadRecord, place, records
from collegium.etl.readers import conference_systems
from collegium.etl.readers.conference_systems.export import SystemExport
from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import Row, Source, Table, naming
from collegium.etl.readers.tables import workbook
from collegium.notices import Notice
from collegium.reports.loads import Problem
from collegium.runtime.cluster import spread
from collegium.runtime.progress import track
from collegium.settings import read_settings
from collegium.tables.declarations import CONFERENCE_TABLES, TABLES
from collegium.tables.records import Paper


@dataclass(frozen=True)
class _Fault:
    """A file, sheet or row that cannot be read. For a row, `rejected` holds it and its kind of table."""

    problem: Problem
    rejected: tuple[str, Row] | None = None


@dataclass(frozen=True)
class _Parsed:
    kind: str
    entry: ReadRecord
    row: Row | None  # as it was read, if it can still be rejected


class Reading:
    """One pass over a load's files, which collects what cannot be read."""

    def __init__(self, conference: str | None, kind: str | None) -> None:
        self.conference, self.kind = conference, kind
        self.export = SystemExport()  # a conference system's files, which only make sense together
        self.rejections = Rejections()
        self.unreadable: list[Problem] = []
        self._repeats = Repeats()

    def all_entries(self, sources: Sequence[Source]) -> Iterator[tuple[str, ReadRecord]]:
        """Yield each record with its kind, in file order. An ambiguous table raises before the first."""
        parser = self._survey(sources) if self.conference or self.kind else _Parser()
        stage = Notice("intake.reading")
        # A conference's files are confidential and only make sense together, so they go to no cluster.
        if self.conference or not (cluster := read_settings().ray):
            findings = (found for source in track(sources, stage) for found in parser.parse(source))
            yield from self._kept(findings)
        else:
            work = partial(_parse_in, Path.cwd(), parser)
            yield from self._kept(track(spread(cluster, work, sources), stage))

    def _survey(self, sources: Sequence[Source]) -> "_Parser":
        """Read a conference system's files, and settle the kind of every other table."""
        taken: dict[Source, set[str | None]] = {}
        tables: list[Outline] = []
        unopened = []
        for source in sources:
            try:
                parts = conference_systems.recognise(source)
                taken[source] = {part.sheet for part in parts}
                for part in parts if self.conference else ():
                    self.export.read(part)
                tables += _outlines(source, taken[source])
            except InputError as error:
                taken[source] = {None}
                unopened.append(source)
                self.unreadable.append(Problem(source.name, None, error.notice))
        if not self.kind:
            # A file of submissions that cannot be opened has an error of its own, which says more.
            exported = self.export.holds("submissions") or "submissions" in (file.stem for file in unopened)
            return _Parser(self.conference, conference_kinds(tables, exported=exported), taken)
        exported = self.export.holds(self.kind)
        if not tables and not exported and len(sources) == 1 and not unopened:
            # It looks like a conference system's file of another kind, and the user knows better.
            self.export, taken = SystemExport(), {sources[0]: set()}
            with naming(sources[0].name):
                tables = _outlines(sources[0], set())
        elif not self.conference:
            taken = {source: sheets for source, sheets in taken.items() if not sheets or source in unopened}
        kinds = asked_kinds(tables, self.kind, conference=bool(self.conference), exported=exported)
        return _Parser(self.conference, kinds, taken)

    def _kept(self, findings: Iterable[_Parsed | _Fault]) -> Iterator[tuple[str, ReadRecord]]:
        for found in findings:
            if isinstance(found, _Parsed):
                status = found.row.values.get("status") if found.row and found.kind == "submissions" else None
                if self._is_first(found) and not (status and self.export.is_gone(found.entry, status)):
                    yield found.kind, found.entry
            elif found.rejected:
                kind, row = found.rejected
                self.rejections.add(kind, found.problem, row.values, row.text)
            else:
                self.unreadable.append(found.problem)

    def _is_first(self, found: _Parsed) -> bool:
        """Say whether this is the first record with its id, and reject it if it is not."""
        kind, entry, row = found.kind, found.entry, found.row
        if not row:
            return True
        key = entry.record.key
        if row.values.get(TAKEN_ID) == key:
            cause = Notice("intake.taken_id", key=key, column=TAKEN_ID)
        elif first := self.export.clash(kind, entry.record) or self._repeats.clash(kind, entry):
            cause = repeat_cause(key, first, entry.file)
        else:
            if kind != "papers":
                self.rejections.remember(kind, entry.file, entry.line, entry.record, row.values)
            return True
        self.rejections.add(kind, entry.problem(cause), row.values | {TAKEN_ID: key})
        return False


@dataclass(frozen=True)
class _Parser:
    """Parses one file at a time and keeps no state, so that a cluster can share out the files."""

    conference: str | None = None
    kinds: Kinds = field(default_factory=dict)
    taken: Mapping[Source, set[str | None]] = field(default_factory=dict)  # sheets that the survey has read

    def parse(self, source: Source) -> Iterator[_Parsed | _Fault]:
        try:
            surveyed = self.conference or source in self.taken
            if not surveyed and (parts := conference_systems.recognise(source)):
                raise _needs_conference(Notice("intake.files_of_system", system=parts[0].system))
            tables = _own_tables(source, taken := self.taken.get(source, set()))
            if not tables and not taken:
                raise InputError(Notice("intake.no_table"))
        except InputError as error:
            yield _Fault(Problem(source.name, None, error.notice))
            return
        for table in tables:
            try:
                yield from self._parse_table(source, table)
            except InputError as error:
                yield _Fault(Problem(place(source, table), None, error.notice))

    def _parse_table(self, source: Source, table: Table) -> Iterator[_Parsed | _Fault]:
        file, outline = place(source, table), Outline.of(source, table)
        kind = self.kinds.get(outline.key) or kind_of(outline)
        if kind in CONFERENCE_TABLES and not self.conference:
            raise _needs_conference(kind)
        for row, record in records(table, TABLES[kind].record, file, kind):
            if isinstance(record, InputError):
                yield _Fault(Problem(file, row.line, record.notice), (kind, row))
                continue
            # Papers merge, but two rows under one id of the user's own are a mistake.
            merges = isinstance(record, Paper) and not record.has_own_id
            yield _Parsed(kind, ReadRecord(file, row.line, record), None if merges else row)


def _needs_conference(what: str) -> InputError:
    return InputError(Notice("intake.needs_conference", what=what))


def _parse_in(folder: Path, parser: _Parser, source: Source) -> Iterator[_Parsed | _Fault]:
    with chdir(folder):  # messages name a file as the user did
        yield from parser.parse(source)


def _own_tables(source: Source, taken: set[str | None]) -> list[Table]:
    """Give the tables of a file that are not a conference system's. A workbook can hold both."""
    if not taken:
        return [table for table in read_tables(source) if table.columns]
    return [] if None in taken else list(workbook.read(source, but=taken))


def _outlines(source: Source, taken: set[str | None]) -> list[Outline]:
    outlines = []
    for table in _own_tables(source, taken):
        top: list[Row] = []
        with suppress(InputError):  # which is reported when the table is read
            top.extend(islice(table.rows, ROWS_SEEN if table.plain else 0))
        outlines.append(Outline.of(source, table, top))
    return outlines
