"""Write results as CSV, and keep text in a cell from running as a formula."""

import csv
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from collegium.runtime.files import replacing

# A plain word after "-" cannot run anything, and OpenReview has ids like that.
_FORMULA = re.compile(r"[=\t\r]|[-+@](?![\w-]*\Z)")
_GUARDED = re.compile(r"'*[-=+@\t\r＝＋－＠]")
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def guarded(text: str) -> str:
    """Put an apostrophe before a text that a spreadsheet might run. `unguarded` takes it off again."""
    return f"'{text}" if _GUARDED.match(text) else text


def unguarded(cell: object) -> object:
    return cell[1:] if isinstance(cell, str) and cell[:1] == "'" and _GUARDED.match(cell) else cell


def write_csv(path: Path, rows: Iterable[Sequence[object]], header: Sequence[str] = ()) -> None:
    """A file with a header is for people, and starts with the mark by which Excel knows UTF-8."""
    encoding = "utf-8-sig" if header else "utf-8"
    with replacing(path) as draft, draft.open("w", encoding=encoding, newline="") as file:
        writer = csv.writer(file)
        if header:
            writer.writerow(header)
        writer.writerows(map(_as_text, row) for row in rows)


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
