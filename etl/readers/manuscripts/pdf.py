"""Read a PDF. The title is the largest text on the first page."""

import io
import math
import re
from itertools import dropwhile, takewhile
from typing import Any

from collegium import limits
from collegium.errors import InputError
from collegium.etl.readers.manuscripts.sections import find_parts, joined
from collegium.etl.readers.source import Source
from collegium.notices import Notice

SHORTEST_TITLE = 12  # bytes


def read(source: Source) -> dict[str, Any]:
    from pypdf import PdfReader

    content = io.BytesIO(source.bytes())
    pieces: list[tuple[int, str]] = []

    def note(text: str, page: list[float], line: list[float], _: object, size: float) -> None:
        # Rotated text is a stamp in the margin.
        if text.strip() and not line[1] and not page[1]:
            pieces.append((round(size * math.hypot(*line[2:4]) * math.hypot(*page[2:4])), text))

    try:
        pages = PdfReader(content).pages
        if len(pages) > limits.MANUSCRIPT_PAGES:
            raise InputError(Notice("manuscript_files.too_many_pages", most=limits.MANUSCRIPT_PAGES))
        texts = [page.extract_text(visitor_text=None if at else note) for at, page in enumerate(pages)]
    except InputError:
        raise
    except Exception as error:  # a damaged file can fail anywhere inside the library
        raise InputError(Notice("manuscript_files.bad_pdf", cause=str(error)[:100])) from error
    return find_parts(_unnumbered("\n".join(texts).splitlines()), _title(pieces))


def _unnumbered(lines: list[str]) -> list[str]:
    """A manuscript for review has numbered lines, and the number comes out at either end."""
    for number in (re.compile(r"^ *\d{1,4}"), re.compile(r"\d{1,4} *$")):
        if sum(bool(number.search(line)) for line in lines) > len(lines) / 2:
            return [number.sub("", line) for line in lines]
    return lines


def _title(pieces: list[tuple[int, str]]) -> str | None:
    def first_run(size: int) -> str:
        run = takewhile(lambda piece: piece[0] == size, dropwhile(lambda piece: piece[0] != size, pieces))
        return joined(text.strip() for _, text in run)

    sizes = sorted({size for size, _ in pieces}, reverse=True)
    runs = map(first_run, sizes[:-1])
    return next((run for run in runs if SHORTEST_TITLE <= len(run.encode()) <= 400), None)
