"""Rows of ids that end in a number, as OpenReview's matcher reads its scores, constraints and quotas."""

import math
import re
from collections.abc import Container, Iterator, Sequence
from itertools import islice

from collegium.errors import InputError
from collegium.etl.readers.source import Row, Source, squeeze
from collegium.etl.readers.tables.delimited import DELIMITERS, split
from collegium.notices import warn
from collegium.text import fold

_HEADERS = {
    "paper": re.compile("(paper|submission)s?(id)?"),
    "reviewer": re.compile("(reviewer|user|email)s?(id)?"),
}


def id_rows(
    source: Source, columns: Sequence[str], ids: Container[str] = ()
) -> Iterator[tuple[int, list[str], float]]:
    """Each row's line, ids and number. A header is passed over, and so is a title that has none of `ids`."""
    top, width = list(islice(source.lines(), 50)), len(columns)
    delimiter = max(DELIMITERS, key=lambda each: sum(line.count(each) >= width - 1 for line in top))
    begun, title = False, None
    for row in split(source.lines(), delimiter):
        if isinstance(row, Row):
            raise InputError(f"line {row.line}: {row.error}")
        line, cells = row[0], [str(cell).strip() for cell in row[1]]
        if not any(cells):
            continue
        if not begun and _is_title(cells, ids):
            warn(
                ("%s: line %d is taken for a title, and passed over")
                % (
                    source.path,
                    title := line,
                )
            )
            continue
        begun = True
        if len(cells) < width or not all(cells[:width]) or any(cells[width:]):
            raise InputError(f"line {line}: expected {width} cells: {', '.join(columns)}")
        *names, figure = cells[:width]
        if math.isfinite(number := _number(figure)):
            yield line, names, number
        elif not all(
            _HEADERS[each].fullmatch(squeeze(name)) for each, name in zip(columns, names, strict=False)
        ):
            raise InputError(f"line {line}: the {columns[-1]} {figure[:60]!r} is not a finite number")
    if not begun:
        if title:
            raise InputError(f"line {title}: expected {width} cells: {', '.join(columns)}")
        warn(f"{source.path} is empty")


def _is_title(cells: list[str], ids: Container[str]) -> bool:
    text, *others = cells
    return not any(others) and not any(
        word in ids for word in [text, *re.split(rf"[\s{DELIMITERS}]", text)[:1]]
    )


def _number(text: str) -> float:
    try:
        return float(fold(text).replace(",", "."))
    except ValueError:
        return math.nan
