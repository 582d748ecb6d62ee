"""Write a load's rejected rows as the product's own tables, so that they can be mended and loaded.

Rejected rows go to `rejected/LOAD/TABLE.jsonl` in the home, or to the folder that `--rejected` names, and
replace no file. Each line is a whole row, with its table under `rejected_from` and the cause under
`rejected`. A record that could not be split into columns is under `unread`. A line that is left as it is
changes nothing.

A row that repeated an id has it under `taken_id`. Give the row another id, or delete `taken_id` to let it
replace the first. Bad rows of a conference system's export are only reported, so mend those in the export.
"""

import json
import os
from collections import defaultdict
from itertools import count
from pathlib import Path
from typing import Any

from collegium.etl.resolve.papers.versions import given
from collegium.reports.loads import Problem
from collegium.runtime.files import replacing
from collegium.tables.declarations import LOADED_TABLES
from collegium.tables.fields import Fields, is_blank
from collegium.tables.records import Record

TAKEN_ID = "taken_id"  # keeps a row that is loaded unmended from replacing the record that has its id
REJECTION_NOTES = ("rejected_from", "rejected", "unread", TAKEN_ID)


class Rejections:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self._lines: dict[str, list[str]] = defaultdict(list)
        self._unread: dict[tuple[str, int | None, str], dict[str, Any]] = {}

    def remember(self, kind: str, file: str, line: int, record: Record, row: dict[str, Any]) -> None:
        """Keep the cells that a record does not hold, in case it is refused when it is written."""
        columns = LOADED_TABLES[kind].record.model_fields
        if cells := {name: cell for name, cell in row.items() if name not in columns and not is_blank(cell)}:
            self._unread[file, line, record.key] = cells

    def add(
        self, kind: str, problem: Problem, values: dict[str, Any] | Record, unread: str | None = None
    ) -> None:
        self.problems.append(problem)
        if isinstance(values, Record):
            values = given(values) | self._unread.get((problem.file, problem.line, values.key), {})
        notes = {"rejected_from": kind, "rejected": str(problem)}
        required = dict.fromkeys(LOADED_TABLES[kind].record.required_columns(), "")
        cells = {name: cell for name, cell in values.items() if not is_blank(cell)}
        if "rejected" in cells and "rejected_from" not in cells:  # a column of the user's own
            cells["rejected (as given)"] = cells["rejected"]
        row = notes | required | cells | notes | ({"unread": unread} if unread else {})
        self._lines[kind].append(json.dumps(row, default=_plain, ensure_ascii=False, skipkeys=True) + "\n")

    def write(self, folder: Path) -> list[str]:
        return [
            str(_write(folder, kind, "".join(lines).encode(errors="backslashreplace")))
            for kind, lines in self._lines.items()
        ]


def _write(folder: Path, kind: str, content: bytes) -> Path:
    """Write under a free name. A file that is there could be the load's own input, or half mended."""
    paths = (folder / (f"{kind}-{number}.jsonl" if number > 1 else f"{kind}.jsonl") for number in count(1))
    path = next(path for path in paths if not _is_taken(path) or _holds(path, content))
    if not _is_taken(path):
        with replacing(path) as draft:
            draft.write_bytes(content)
    return path


def _is_taken(path: Path) -> bool:
    # The path can lead through a folder that is yet to be made, as new/.. does.
    return os.path.lexists(path.parent.resolve() / path.name)


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def _plain(value: object) -> object:
    return given(value) if isinstance(value, Fields) else str(value)
