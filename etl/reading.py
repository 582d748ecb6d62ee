"""Read a load's files into records of their tables. What cannot be read is noted, and the rest goes on."""

from collections.abc import Iterator, Sequence
from contextlib import chdir
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from collegium.answers import Problem
from collegium.cluster import spread
from collegium.errors import InputError
from collegium.etl import systems
from collegium.etl.readers import read_tables, workbook
from collegium.etl.readers.base import Row, Source, Table
from collegium.etl.rejections import Rejections
from collegium.etl.systems.export import Export
from collegium.etl.tables import Entry, kind_of, place, records
from collegium.progress import log, track
from collegium.records import CONFERENCE_TABLES, TABLES, Paper, Record
from collegium.settings import read_settings


@dataclass(frozen=True)
class _Fault:
    """A file or sheet that cannot be read or, with its kind of table, a row that is `rejected`."""

    problem: Problem
    rejected: tuple[str, Row] | None = None


class Reading:
    def __init__(self, conference: str | None, kind: str | None) -> None:
        self.conference, self.kind = conference, kind
        self.export = Export()  # a conference system's files, which only make sense together
        self.rejections = Rejections()
        self.unreadable: list[Problem] = []

    def all_entries(self, sources: Sequence[Source]) -> Iterator[tuple[str, Entry]]:
        """In the order of the files, wherever they are parsed."""
        # A conference's files are confidential and only make sense together, so they go to no cluster.
        if self.conference or not (cluster := read_settings().ray):
            for source in track(sources, "Reading"):
                yield from self.entries(source)
            return
        for found in track(spread(cluster, partial(_parse, self.kind, Path.cwd()), sources), "Reading"):
            if isinstance(found, _Fault):
                self._note(found)
            else:
                yield found

    def entries(self, source: Source) -> Iterator[tuple[str, Entry]]:
        """Each with its kind of table."""
        try:
            parts = systems.recognise(source)
            for part in parts:
                self._require_conference(f"{part.system}'s files")
                self.export.read(part)
            tables = _own_tables(source, parts)
            if not tables and not parts:
                raise InputError("it holds no table")
        except InputError as error:
            self._note(_Fault(Problem(source.name, None, str(error))))
            return
        for table in tables:
            try:
                yield from self._of_table(source, table)
            except InputError as error:
                self._note(_Fault(Problem(place(source, table), None, str(error))))

    def _of_table(self, source: Source, table: Table) -> Iterator[tuple[str, Entry]]:
        file = place(source, table)
        kind = kind_of(table, source, asked=self.kind, conference=bool(self.conference))
        if kind in CONFERENCE_TABLES:
            self._require_conference(kind)
        if self.kind and kind != self.kind:
            log.warning("%s is read as %s, as its name or columns say, and not as %s", file, kind, self.kind)

        def reject(row: Row, cause: str) -> None:
            self._note(_Fault(Problem(file, row.line, cause), (kind, row)))

        seen: dict[str, tuple[int, int]] = {}
        for line, record in records(table, TABLES[kind], file, reject):
            # Papers merge, but two rows under one id of the user's own are a mistake.
            if not isinstance(record, Paper) or record.has_own_id:
                first_line, content = seen.setdefault(record.key, (line, this := _content(record)))
                if content != this:
                    cause = f"line {first_line} already gives {record.key!r}, with other values"
                    reject(Row(line, dict(record)), cause)
                    continue
            yield kind, Entry(file, line, record)

    def _note(self, fault: _Fault) -> None:
        if fault.rejected:
            kind, row = fault.rejected
            self.rejections.add(kind, fault.problem, row.values, row.text)
        else:
            self.unreadable.append(fault.problem)

    def _require_conference(self, what: str) -> None:
        if not self.conference:
            raise InputError(f"{what} belong to a conference; add --conference NAME --year YEAR")


class _Relay(Reading):
    """A cluster's reading, which hands its faults on in their places among the entries."""

    def __init__(self, kind: str | None) -> None:
        super().__init__(None, kind)
        self._faults: list[_Fault] = []

    def findings(self, source: Source) -> Iterator[tuple[str, Entry] | _Fault]:
        for found in self.entries(source):
            yield from self._faults
            self._faults.clear()
            yield found
        yield from self._faults

    def _note(self, fault: _Fault) -> None:
        self._faults.append(fault)


def _parse(kind: str | None, folder: Path, source: Source) -> Iterator[tuple[str, Entry] | _Fault]:
    with chdir(folder):  # messages name a file as the user did
        yield from _Relay(kind).findings(source)


def _own_tables(source: Source, parts: list[systems.Part]) -> list[Table]:
    """The product's tables in a file, which can stand beside a conference system's sheets."""
    if not parts:
        return [table for table in read_tables(source) if table.columns]
    taken = {part.sheet for part in parts}
    return [] if None in taken else list(workbook.read(source, but=taken))


def _content(record: Record) -> int:
    # Several labs can list one output.
    return hash(str([value for name, value in record if name != "lab"]))
