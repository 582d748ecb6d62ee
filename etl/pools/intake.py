"""Read the files of a load into a pool. A bad row or file is noted and skipped."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from collegium import limits
from collegium.errors import InputError, require_choice, require_range
from collegium.etl.intake.choices import require_found
from collegium.etl.intake.lost_cells import LostCells
from collegium.etl.ledger.erase.scrubbing import Erasures
from collegium.etl.pools.days import Days
from collegium.etl.pools.own_tables import FIELDS, OwnTable
from collegium.etl.pools.roster import Roster
from collegium.etl.readers import open_journal_systems
from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import Row, Source, Table
from collegium.etl.readers.tables.column_mapping import NONE, Choice
from collegium.etl.readers.tables.columns import cell_text
from collegium.notices import Notice
from collegium.reports.loads import Problem, TablePreview
from collegium.tables.cells import addresses_in
from collegium.tables.pools import PoolRow
from collegium.tables.values.placeholders import is_placeholder

_DAYS = ("invited", "due")


class PoolIntake:
    def __init__(
        self, sources: Sequence[Source], columns: Sequence[tuple[str, str]] = (), within: Path | None = None
    ) -> None:
        """Files are named from the folder `within` on."""
        self.files = [source.name.removeprefix(f"{within}{os.sep}" if within else "") for source in sources]
        self.choices = [Choice(column.strip().lower(), header.strip()) for column, header in columns]
        for choice in self.choices:
            require_choice("column", choice.column, [*FIELDS, NONE])
        self.rejected: list[Problem] = []
        self.unreadable: list[Problem] = []
        self.previews: list[TablePreview] = []
        self._tables: dict[str, list[Row]] = {}
        self._headers: list[str] = []
        for source, name in zip(sources, self.files, strict=True):
            try:
                self._tables |= self._read(source, name)
            except InputError as error:
                self.unreadable.append(Problem(name, None, error.notice))
        if not self.unreadable:
            require_found(self.choices, self._headers)

    def records(self, roster: Roster, erasures: Erasures) -> list[PoolRow]:
        """Check the rows, and add them to `roster`. Lists of people come first, as invitations name them."""

        def has_invitations(file: str) -> bool:
            return any(row.values.get("manuscript") for row in self._tables[file])

        found = []
        for file in sorted(self._tables, key=has_invitations):
            rows, lost = self._tables[file], LostCells(file)
            days = Days(row.values.get(column) for row in rows for column in _DAYS)
            for row in rows:
                try:
                    with lost.at(row.line):
                        record = _record(row, days, roster)
                    if not isinstance(kept := erasures.scrub(record), PoolRow):
                        raise InputError(Notice("intake.erased"))
                except InputError as error:
                    self.rejected.append(Problem(file, row.line, error.notice))
                    continue
                roster.add(kept)
                found.append(kept)
            lost.warn()
        return found

    def _read(self, source: Source, name: str) -> dict[str, list[Row]]:
        def place(table: Table) -> str:
            return Notice("intake.sheet", file=name, sheet=table.sheet) if table.sheet else name

        if exported := open_journal_systems.read(source):
            return {place(table): self._held(table.rows) for table in exported}
        found = {}
        for table in filter(_has_columns, read_tables(source)):
            where = place(table)
            self._headers += table.columns
            try:
                own = OwnTable(table, source.stem, where, self.choices)
            except InputError as error:
                self.unreadable.append(Problem(where, None, error.notice))
                continue
            self.previews.append(own.preview())
            found[where] = self._held(own.rows())
        return found

    def _held(self, rows: Iterable[Row]) -> list[Row]:
        before = sum(map(len, self._tables.values()))
        return list(_counted(rows, before))


def _has_columns(table: Table) -> bool:
    if not table.plain and table.name != "reviewers":
        raise InputError(Notice("pools.other_data", kind=table.name))
    return bool(table.columns)


def _counted(rows: Iterable[Row], before: int) -> Iterator[Row]:
    for count, row in enumerate(rows, before + 1):
        require_range("The number of rows", count, 1, limits.POOL_ROWS)
        yield row


def _record(row: Row, days: Days, roster: Roster) -> PoolRow:
    if row.error:
        raise InputError(row.error)
    dated = {name: days.read(cell) for name in _DAYS if not is_placeholder(cell := row.values.get(name))}
    # A spreadsheet can have saved 12 as 12.0.
    number = re.sub(r"^(\d+)\.0$", r"\1", cell_text(row.values.get("manuscript")))
    return PoolRow.parse(_named(row.values, roster) | dated | {"manuscript": number})


def _named(values: dict[str, Any], roster: Roster) -> dict[str, Any]:
    """An invitation can name a member by their id or address alone, even under the header "Reviewer"."""
    name = "" if is_placeholder(values.get("name"), "name") else cell_text(values["name"])
    if name and addresses_in(name) != [name] and not roster.has_id(name):
        return values
    keys = [key for key in (name, cell_text(values.get("id")), cell_text(values.get("email"))) if key]
    for key in keys:
        if len(found := roster.called(key)) == 1:
            return values | found[0].identity
    if keys:
        raise InputError(Notice("pools.no_such_member", who=keys[0][:100]))
    return values
