"""CSV and TSV, with commas, semicolons, tabs or bars."""

import csv
from collections.abc import Iterable, Iterator
from itertools import islice, tee

from collegium import limits
from collegium.etl.readers.source import Row, Source, Table
from collegium.etl.readers.tables import columns
from collegium.etl.readers.tables.columns import HEADER_WITHIN, Grid, GridRow
from collegium.notices import Notice

SUFFIXES = {".csv", ".tsv", ".tab", ".txt", ".xls"}  # some sites give text the name of a workbook
DELIMITERS = ",\t;|"
PROSE = {".md", ".rst", ".tex", ".py", ".r", ".sql"}  # which can quote a header

csv.field_size_limit(limits.RECORD_CHARACTERS)


def accepts(source: Source) -> bool:
    return source.suffix in SUFFIXES or (source.suffix not in PROSE and has_header(source))


def has_header(source: Source) -> bool:
    top = [line for line in source.top().splitlines()[:HEADER_WITHIN] if '":' not in line]  # not JSON
    return any(columns.known_columns(line[:10_000].split(mark)) > 1 for line in top for mark in DELIMITERS)


def read(source: Source) -> Iterator[Table]:
    top = [line[:10_000] for line in islice(source.lines(), 100)]
    delimiter = max(DELIMITERS, key=lambda mark: _fitness(mark, top))
    yield Table(source.stem, *columns.read_grid(split(source.lines(), delimiter)), plain=True)


def _fitness(mark: str, top: list[str]) -> tuple[object, ...]:
    """By the usual headers that it sets apart. With hardly any, by how often the first lines have it."""
    likeness = max((columns.likeness(line.split(mark)) for line in top), default=(0, 0))
    spread = min((line.count(mark) for line in top[:2]), default=0)
    return likeness if likeness[0] > 1 else (0, 0), spread, likeness


def split(lines: Iterable[str], delimiter: str) -> Grid:
    parsed, raw = tee(lines)
    # Strict, because an unclosed quote would otherwise swallow the following records in silence.
    reader = csv.reader(parsed, delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        line, fault = reader.line_num + 1, None
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            fault = error
        first, *others = islice(raw, reader.line_num - line + 1)
        if not fault:
            yield GridRow(line, cells)
        elif delimiter == "\t" and not others:
            # Plain TSV quotes nothing, so a title can begin with a quotation.
            yield GridRow(line, first.rstrip("\n").split("\t"))
        else:
            cause = Notice("formats.bad_quote", cause=fault)
            if others:
                cause = Notice("formats.lines_lost", cause=cause, last=reader.line_num)
            yield GridRow(line, (), Row(line, error=cause, text="".join([first, *others])))
