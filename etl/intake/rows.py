"""Turn a table's rows into records."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from typing import Any, TypeVar

from collegium.errors import InputError
from collegium.etl.intake.date_order import DATE_COLUMNS, with_full_years
from collegium.etl.intake.lost_cells import LostCells
from collegium.etl.intake.rejections import REJECTION_NOTES
from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import Row, Source, Table, bad_line, naming
from collegium.etl.readers.tables.column_mapping import Columns, samples
from collegium.notices import Notice, some, warn
from collegium.reports.loads import Problem
from collegium.tables.declarations import TABLES
from collegium.tables.records import Record

R = TypeVar("R", bound=Record)

ROWS_SEEN = 200


@dataclass(frozen=True)
class ReadRecord:
    """A record, and where it was read."""

    file: str
    line: int
    record: Any

    def problem(self, cause: str) -> Problem:
        return Problem(self.file, self.line, cause)


def place(source: Source, table: Table) -> str:
    return Notice("intake.sheet", file=source.name, sheet=table.sheet) if table.sheet else source.name


def peeked(table: Table) -> tuple[list[Row], Table]:
    """A table's first rows, and the whole table. A fault among them is raised when the table is read."""
    rows, top = iter(table.rows), list[Row]()
    try:
        top.extend(islice(rows, ROWS_SEEN))
    except InputError as error:
        rows = _raising(error)
    return top, replace(table, rows=chain(top, rows))


def _raising(error: InputError) -> Iterator[Row]:
    yield from ()
    raise error


def records(table: Table, columns: Columns, where: str) -> Iterator[tuple[Row, Any]]:
    """Yield each row, under the record's own names, with its record or its error."""
    if columns.missing and (table.plain or table.name not in TABLES):  # an export's rows say more
        missing, given = some(columns.missing), some(table.columns, 12)
        raise InputError(Notice("intake.no_column", missing=missing, columns=given))
    if unread := [name for name in columns.unread if name not in REJECTION_NOTES]:
        warn(Notice("intake.unread_columns", place=where, columns=some(unread, 12)))
    lost = LostCells(where, {column: columns.header_of(column) for column in columns.given})
    is_renamed = table.plain or table.name not in TABLES or bool(columns.usual or columns.byline)
    dated = [header for column in DATE_COLUMNS for header in columns.headers(column)]
    for row in with_full_years(table.rows, dated if is_renamed else DATE_COLUMNS):
        if is_renamed:
            row = replace(row, values=columns.renamed(row.values))
        try:
            if row.error:
                raise InputError(row.error)
            with lost.at(row.line):
                parsed: Record | InputError = columns.record.parse(columns.joined(row.values))
        except InputError as error:
            parsed = InputError(columns.in_own_words(error.notice))
        yield row, parsed
    lost.warn()


def read_batch(source: Source, record: type[R]) -> list[R]:
    """Read a file of questions. One bad row refuses the file, so that no answer goes missing unnoticed."""
    found = []
    kind = next((name for name, table in TABLES.items() if issubclass(table.record, record)), "")
    with naming(source.name):
        for top, table in map(peeked, read_tables(source)):
            columns = Columns(samples(table.columns, top), record, kind)
            for row, parsed in records(table, columns, place(source, table)) if table.columns else ():
                if isinstance(parsed, InputError):
                    raise bad_line(row.line, parsed)
                found.append(parsed)
        if not found:
            raise InputError(Notice("intake.no_records"))
    return found
