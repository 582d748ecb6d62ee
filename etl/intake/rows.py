"""Turn a table's rows into records."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from collegium.errors import InputError
from collegium.etl.intake.lost_cells import LostCells
from collegium.etl.intake.rejections import REJECTION_NOTES
from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import Row, Source, Table, bad_line, naming
from collegium.etl.readers.tables.column_mapping import Columns
from collegium.notices import Notice, some, warn
from collegium.reports.loads import Problem
from collegium.tables.declarations import TABLES
from collegium.tables.records import Record

R = TypeVar("R", bound=Record)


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


def records(
    table: Table, record: type[R], where: str, kind: str | None = None
) -> Iterator[tuple[Row, R | InputError]]:
    """Yield each row with its record or its error. With a `kind`, its usual headers are understood."""
    columns = Columns(table.columns, record, kind)
    if columns.missing and (table.plain or table.name not in TABLES):  # an export's rows say more
        missing, given = some(columns.missing), some(table.columns, 12)
        raise InputError(Notice("intake.no_column", missing=missing, columns=given))
    if unread := [name for name in columns.unread if name not in REJECTION_NOTES]:
        warn(Notice("intake.unread_columns", place=where, columns=some(unread, 12)))
    lost = LostCells(where, {column: header for header, column in columns.usual.items()})
    for row in table.rows:
        if columns.usual:
            row = replace(row, values=columns.renamed(row.values))
        try:
            if row.error:
                raise InputError(row.error)
            with lost.at(row.line):
                parsed: R | InputError = record.parse(columns.joined(row.values))
        except InputError as error:
            parsed = error
        yield row, parsed
    lost.warn()


def read_batch(source: Source, record: type[R]) -> list[R]:
    """Read a file of questions. One bad row refuses the file, so that no answer goes missing unnoticed."""
    found = []
    with naming(source.path):
        for table in read_tables(source):
            for row, parsed in records(table, record, place(source, table)) if table.columns else ():
                if isinstance(parsed, InputError):
                    raise bad_line(row.line, parsed)
                found.append(parsed)
        if not found:
            raise InputError(Notice("intake.no_records"))
    return found
