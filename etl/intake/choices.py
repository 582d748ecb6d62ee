"""The headers that the user says stand for columns."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from shlex import quote

from collegium import limits
from collegium.errors import InputError, require_choice, require_range
from collegium.etl.intake.rows import peeked
from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import Row, Source, Table
from collegium.etl.readers.tables import delimited, workbook
from collegium.etl.readers.tables.column_mapping import NONE, VITAL, Choice, Columns, choosable, samples
from collegium.etl.readers.tables.columns import column_name
from collegium.notices import Notice, some
from collegium.tables.declarations import TABLES

MOST, SHOWN = 500, 6


def checked(pairs: Iterable[tuple[str, str]]) -> list[Choice]:
    known = [*sorted({column for kind in TABLES for column in choosable(kind)}), NONE]
    choices = list(
        dict.fromkeys(Choice(column_name(column.lower()), header.strip()) for column, header in pairs)
    )
    require_range("The number of columns", len(choices), 0, MOST)
    said: dict[str, str] = {}
    for column, header in choices:
        require_choice("column", column, known)
        require_range("The length of a header", len(header), 1, limits.NAME_CHARACTERS)
        if said.setdefault(header, column) != column:
            raise InputError(Notice("intake.two_meanings", header=header, first=said[header], second=column))
    return choices


def require_found(choices: Sequence[Choice], headers: Sequence[str]) -> None:
    if lost := [choice.header for choice in choices if not choice.found_in(headers)]:
        if not headers:
            raise InputError(Notice("intake.no_headers", header=lost[0]))
        raise InputError(Notice("intake.no_such_header", header=lost[0], headers=some(headers, 30)))


def headers_of(source: Source) -> list[str]:
    tables = list(read_tables(source))
    own = [table for table in tables if table.plain]
    return [
        header for table in (own if own == tables else _as_they_stand(source)) for header in table.columns
    ]


def _as_they_stand(source: Source) -> list[Table]:
    """A file's tables under its own headers, whichever database or system wrote it."""
    with suppress(InputError):
        if workbook.accepts(source):
            return list(workbook.read(source))
        if source.suffix in (".csv", ".tsv") or (delimited.accepts(source) and delimited.has_header(source)):
            return list(delimited.read(source))
    return []


def overlaid(export: Table, source: Source, choices: Sequence[Choice]) -> Table:
    """A database's table with the chosen columns replaced. The rest is read as the database means it.

    A table that only resembles a database's can have its authors, year or venue under other headers.
    """
    if export.plain or export.name not in TABLES:
        return export
    top, export = peeked(export)
    if not any(row.values for row in top):
        return export
    sought = [name for name in VITAL.get(export.name, ()) if name not in export.settled]
    lacking = [name for name in sought if not any(row.values.get(name) for row in top)]
    for table in _as_they_stand(source) if choices or lacking else ():
        if table.sheet == export.sheet:
            top, table = peeked(table)
            columns = Columns(samples(table.columns, top), TABLES[export.name].record, export.name, choices)
            if overlooked := [unread for unread in columns.overlooked if unread.column in lacking]:
                raise InputError(about_overlooked(overlooked))
            if taken := {*lacking, *columns.chosen.values()} & columns.given:
                return replace(export, rows=_replaced(export.rows, iter(table.rows), columns, taken))
    return export


def about_overlooked(overlooked: Sequence[Choice], *before: Notice) -> Notice:
    """Say how to read each of these columns, after anything else that is wrong."""

    def notice(column: str, header: str) -> Notice:
        choice, refusal = quote(f"{column}={header}"), quote(f"{NONE}={header}")
        advice = {"column": column, "choice": choice, "refusal": refusal}
        return Notice("intake.overlooked", header=header, held=Notice(f"intake.held_{column}"), **advice)

    clauses = [*before, *(notice(*choice) for choice in overlooked[:SHOWN])]
    return reduce(lambda first, second: Notice("intake.clauses", first=first, second=second), clauses)


def _replaced(
    rows: Iterable[Row], standing: Iterator[Row], columns: Columns, taken: set[str]
) -> Iterator[Row]:
    cells = Row(0)
    for row in rows:
        while cells.line < row.line:
            cells = next(standing, Row(row.line))
        if cells.line == row.line and cells.values:
            own = columns.renamed(cells.values)
            with suppress(InputError):  # the record's own check names a bad byline
                own = columns.joined(own)
            row = replace(row, values=row.values | {column: own.get(column) for column in taken})
        yield row
