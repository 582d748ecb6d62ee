"""Read rows of ids that end in a number, as OpenReview's matcher reads its scores, constraints and quotas."""

import math
import re
from collections.abc import Container, Iterator, Sequence
from itertools import islice

from collegium.etl.readers.source import Source, bad_line, squeeze
from collegium.etl.readers.tables.delimited import DELIMITERS, split
from collegium.notices import Notice, warn
from collegium.text import fold

_HEADERS = {
    "paper": re.compile("(paper|submission)s?(id)?"),
    "reviewer": re.compile("(reviewer|user|email)s?(id)?"),
}


def id_rows(
    source: Source, columns: Sequence[str], ids: Container[str] = ()
) -> Iterator[tuple[int, list[str], float]]:
    """Yield each row's line, ids and number. A header is skipped, as is a title with none of `ids`."""
    top, width = list(islice(source.lines(), 50)), len(columns)
    delimiter = max(DELIMITERS, key=lambda mark: sum(line.count(mark) >= width - 1 for line in top))
    wrong_width = Notice("solver_files.wrong_width", width=width, columns=[*columns])
    begun, title = False, None
    for row in split(source.lines(), delimiter):
        if row.fault:
            raise bad_line(row.line, row.fault.error)
        line, cells = row.line, [str(cell).strip() for cell in row.cells]
        if not any(cells):
            continue
        if not begun and _is_title(cells, ids):
            title = line
            warn(Notice("solver_files.title", file=source.path, line=line))
            continue
        begun = True
        if len(cells) < width or not all(cells[:width]) or any(cells[width:]):
            raise bad_line(line, wrong_width)
        *names, figure = cells[:width]
        if math.isfinite(number := _number(figure)):
            yield line, names, number
        elif not all(
            _HEADERS[column].fullmatch(squeeze(name)) for column, name in zip(columns, names, strict=False)
        ):
            raise bad_line(line, Notice("solver_files.not_finite", what=columns[-1], text=figure[:60]))
    if not begun:
        if title:
            raise bad_line(title, wrong_width)
        warn(Notice("solver_files.empty", file=source.path))


def _is_title(cells: list[str], ids: Container[str]) -> bool:
    text, *others = cells
    first_word = re.split(rf"[\s{DELIMITERS}]", text)[0]
    return not any(others) and text not in ids and first_word not in ids


def _number(text: str) -> float:
    try:
        return float(fold(text).replace(",", "."))
    except ValueError:
        return math.nan
