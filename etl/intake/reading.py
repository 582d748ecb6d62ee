"""Read a load's files into records of their tables. A bad row or file is noted and skipped."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import chdir, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from pathlib import Path

from collegium.errors import InputError
from collegium.etl.intake.choices import headers_of, overlaid, require_found
from collegium.etl.intake.kinds import Kinds, asked_kinds, conference_kinds, kind_of, require_read
from collegium.etl.intake.outlines import Outline
from collegium.etl.intake.rejections import TAKEN_ID, Rejections
from collegium.etl.intake.repeats import Repeats, repeat_cause
from collegium.etl.intake.rows import ReadRecord, peeked, place, records
from collegium.etl.readers import conference_systems, open_journal_systems
from collegium.etl.readers.conference_systems.export import SystemExport
from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import Row, Source, Table, naming
from collegium.etl.readers.tables import workbook
from collegium.etl.readers.tables.column_mapping import Choice, chosen
from collegium.etl.readers.tables.columns import likeness
from collegium.notices import Notice, warn
from collegium.reports.loads import Problem, TablePreview
from collegium.runtime.cluster import spread
from collegium.runtime.progress import track
from collegium.settings import read_settings
from collegium.tables.declarations import ARCHIVES, CONFERENCE_TABLES
from collegium.tables.records import Paper

TABLES_SHOWN = 50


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


_Finding = _Parsed | _Fault | TablePreview


class Reading:
    """One pass over a load's files, which collects what cannot be read."""

    def __init__(self, conference: str | None, kind: str | None, choices: Sequence[Choice] = ()) -> None:
        self.conference, self.kind, self.choices = conference, kind, choices
        self.previews: list[TablePreview] = []
        self.export = SystemExport()  # a conference system's files, which only make sense together
        self.rejections = Rejections()
        self.unreadable: list[Problem] = []
        self._repeats = Repeats()

    def all_entries(self, sources: Sequence[Source]) -> Iterator[tuple[str, ReadRecord]]:
        """Yield each record with its kind, in file order. An ambiguous table raises before the first."""
        own = self._with_chosen_headers(sources) if self.choices else set()
        if self.kind != ARCHIVES.name and (self.conference or self.kind):
            parser = self._survey(sources, own)
        else:
            parser = _Parser(self.choices, own, self.conference, archived=bool(self.kind))
        stage = Notice("intake.reading")
        # A conference's files are confidential and only make sense together, so they go to no cluster.
        if self.conference or not (cluster := read_settings().ray):
            findings = (found for source in track(sources, stage) for found in parser.parse(source))
            yield from self._kept(findings)
        else:
            work = partial(_parse_in, Path.cwd(), parser)
            yield from self._kept(track(spread(cluster, work, sources), stage))

    def _with_chosen_headers(self, sources: Sequence[Source]) -> set[Source]:
        """The files that have a header which the user chose. They are not taken for a conference system's."""
        headers: dict[Source, list[str]] = {}
        for source in sources:
            with suppress(InputError):
                headers[source] = headers_of(source)
        if len(headers) == len(sources):  # else a file's own error says more
            require_found(self.choices, list(dict.fromkeys(chain(*headers.values()))))
        return {source for source in headers if chosen(headers[source], self.choices)}

    def _survey(self, sources: Sequence[Source], own: set[Source]) -> "_Parser":
        """Read a conference system's files, and settle the kind of every other table."""
        taken: dict[Source, set[str | None]] = {}
        tables: list[Outline] = []
        unopened = []
        for source in sources:
            try:
                parts = [] if source in own else conference_systems.recognise(source)
                taken[source] = {part.sheet for part in parts}
                for part in parts if self.conference else ():
                    self.export.read(part)
                tables += _outlines(source, taken[source], self.choices, archives=self.kind == "papers")
            except InputError as error:
                taken[source] = {None}
                unopened.append(source)
                self.unreadable.append(Problem(source.name, None, error.notice))
        if not self.kind:
            # A file of submissions that cannot be opened has an error of its own, which says more.
            exported = self.export.holds("submissions") or "submissions" in (file.stem for file in unopened)
            return _Parser(
                self.choices, own, self.conference, conference_kinds(tables, exported=exported), taken
            )
        exported = self.export.holds(self.kind)
        if not tables and not exported and len(sources) == 1 and not unopened:
            # It looks like a conference system's file of another kind, and the user knows better.
            self.export, taken = SystemExport(), {sources[0]: set()}
            with naming(sources[0].name):
                tables = _outlines(sources[0], set(), self.choices, archives=False)
        elif not self.conference:
            taken = {source: sheets for source, sheets in taken.items() if not sheets or source in unopened}
        kinds = asked_kinds(tables, self.kind, conference=bool(self.conference), exported=exported)
        return _Parser(self.choices, own, self.conference, kinds, taken)

    def _kept(self, findings: Iterable[_Finding]) -> Iterator[tuple[str, ReadRecord]]:
        for found in findings:
            if isinstance(found, _Parsed):
                status = found.row.values.get("status") if found.row and found.kind == "submissions" else None
                if self._is_first(found) and not (status and self.export.is_gone(found.entry, status)):
                    yield found.kind, found.entry
            elif isinstance(found, TablePreview):
                self.previews += [found][: TABLES_SHOWN - len(self.previews)]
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

    choices: Sequence[Choice]
    own: set[Source]  # the files that are no conference system's, by the user's word
    conference: str | None = None
    kinds: Kinds = field(default_factory=dict)
    taken: Mapping[Source, set[str | None]] = field(default_factory=dict)  # sheets that the survey has read
    archived: bool = False  # whether every table is of papers for the conference's archive

    def parse(self, source: Source) -> Iterator[_Finding]:
        try:
            surveyed = self.conference or source in self.taken or source in self.own
            if not surveyed and (parts := conference_systems.recognise(source)):
                raise _needs_conference(Notice("intake.files_of_system", system=parts[0].system))
            tables = _own_tables(source, taken := self.taken.get(source, set()), self.choices)
            if not tables and not taken:
                raise InputError(Notice("intake.no_table"))
        except InputError as error:
            yield _Fault(Problem(source.name, None, error.notice))
            return
        for table in tables:
            try:
                top, table = peeked(overlaid(table, source, self.choices))
                yield from self._parse_table(Outline.of(source, table, top, self.choices), table)
            except InputError as error:
                yield _Fault(Problem(place(source, table), None, error.notice))

    def _parse_table(self, outline: Outline, table: Table) -> Iterator[_Finding]:
        file, conference = outline.place, bool(self.conference)
        if not conference and (
            "do_not_invite" in table.columns or open_journal_systems.is_export(table.columns)
        ):
            raise InputError(Notice("pools.needs_pool"))
        archived = self.archived or (table.name == ARCHIVES.name and outline.key not in self.kinds)
        if archived and not conference:
            raise _needs_conference(ARCHIVES.name)
        try:
            kind = (
                "papers"
                if archived
                else self.kinds.get(outline.key) or kind_of(outline, conference=conference)
            )
        except InputError:
            if outline.is_tabular:
                yield outline.preview(outline.closest(conference=conference), decided=False)
            raise
        if table.plain:
            yield outline.preview(kind)
        if kind in CONFERENCE_TABLES and not self.conference:
            raise _needs_conference(kind)
        require_read(outline, kind)
        columns = outline.read_as[kind]
        for header, column in chosen(outline.headers, self.choices).items():
            if header not in columns.chosen:
                warn(Notice("intake.not_its_column", place=file, kind=kind, column=column, header=header))
        if archived:
            kind, table = (
                ARCHIVES.name,
                table if table.plain else replace(table, rows=map(_titled, table.rows)),
            )
        for row, record in records(table, columns, file):
            if isinstance(record, InputError):
                yield _Fault(Problem(file, row.line, record.notice), (kind, row))
                continue
            # Papers merge, but two rows under one id of the user's own are a mistake.
            merges = isinstance(record, Paper) and not record.has_own_id
            yield _Parsed(kind, ReadRecord(file, row.line, record), None if merges else row)


def _titled(row: Row) -> Row:
    """A database's work without a title goes by its id, since its byline still shows who wrote with whom."""
    return (
        row if row.values.get("title") else replace(row, values=row.values | {"title": row.values.get("id")})
    )


def _needs_conference(what: str) -> InputError:
    return InputError(Notice("intake.needs_conference", what=what))


def _parse_in(folder: Path, parser: _Parser, source: Source) -> Iterator[_Finding]:
    with chdir(folder):  # messages name a file as the user did
        yield from parser.parse(source)


def _own_tables(source: Source, taken: set[str | None], choices: Sequence[Choice]) -> list[Table]:
    """Give the tables of a file that are not a conference system's. A workbook can hold both."""
    if not taken:
        tables = [table for table in read_tables(source) if table.columns]
    else:
        tables = [] if None in taken else list(workbook.read(source, but=taken))
    # A sheet without one known header, beside others, is someone's notes.
    known = [
        outline
        for outline in tables
        if not outline.plain or any(likeness(outline.columns)) or chosen(outline.columns, choices)
    ]
    if not (known or taken):
        return tables
    for notes in (table for table in tables if table not in known):
        cause = Notice("formats.no_header")
        warn(Notice("formats.sheet_passed_over", file=source.name, sheet=notes.sheet, cause=cause))
    return known


def _outlines(
    source: Source, taken: set[str | None], choices: Sequence[Choice], *, archives: bool
) -> list[Outline]:
    return [
        Outline.of(source, table, peeked(table)[0] if table.plain else (), choices)
        for table in _own_tables(source, taken, choices)
        if archives or table.name != ARCHIVES.name
    ]
