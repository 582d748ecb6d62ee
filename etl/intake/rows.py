"""Turn a table's rows into records."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from stdnum import isni, issn

from collegium.errors import InputError
from collegium.etl.intake.rejections import REJECTION_NOTES
from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import Row, Source, Table, bad_line, naming
from collegium.etl.readers.tables.column_mapping import Columns
from collegium.notices import Notice, some, warn
from collegium.reports.loads import Problem
from collegium.tables.cells import as_orcid, issns_in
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
    for row in checked_rows(table, where):
        if columns.usual:
            row = replace(row, values=columns.renamed(row.values))
        try:
            if row.error:
                raise InputError(row.error)
            yield row, record.parse(columns.joined(row.values))
        except InputError as error:
            yield row, error


def checked_rows(table: Table, file: str) -> Iterator[Row]:
    """Yield the table's rows, and then warn of mistyped ORCIDs and ISSNs. Their rows load all the same."""
    orcids: set[str | None] = set()
    issns: set[str] = set()
    for row in table.rows:
        if table.plain:
            orcids.add(as_orcid(str(row.values.get("orcid")).strip()))
            issns.update(issns_in(str(row.values.get("issn"))))
        yield row
    mistyped = [orcid for orcid in orcids if orcid and not isni.is_valid(orcid)]  # an ORCID is an ISNI
    if mistyped := mistyped + [number for number in issns if not issn.is_valid(number)]:
        warn(Notice("formats.mistyped", file=file, identifiers=some(sorted(mistyped))))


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
