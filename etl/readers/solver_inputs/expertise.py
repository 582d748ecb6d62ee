"""Read OpenReview's expertise layout: a file of submissions, and a folder with a file per reviewer."""

import json
from pathlib import Path
from typing import Any

from collegium.errors import InputError
from collegium.etl.readers.conference_systems.openreview import content_of, text_of
from collegium.etl.readers.source import Source, bad_line, naming
from collegium.etl.readers.tables.json_records import file_rows, json_cause
from collegium.notices import Notice
from collegium.tables.records import Manuscript


def read_submissions(path: Path) -> list[Manuscript]:
    with naming(path):
        try:
            notes = json.loads(Source(path).text())
        except (ValueError, RecursionError) as error:
            raise bad_line(getattr(error, "lineno", 1), json_cause(error)) from None
        if not isinstance(notes, dict) or not notes:
            raise InputError(Notice("solver_files.not_submissions"))
        return [
            _manuscript(Notice("solver_files.submission", key=key), key, note) for key, note in notes.items()
        ]


def read_archives(folder: Path) -> dict[str, list[Manuscript]]:
    """Read each reviewer's papers, by the name of their file."""
    sources = [Source(path) for path in sorted(folder.glob("[!.]*")) if Source(path).suffix == ".jsonl"]
    if not sources:
        raise InputError(Notice("solver_files.no_archives", folder=folder))
    archives: dict[str, list[Manuscript]] = {}
    for source in sources:
        papers = archives[source.stem] = []
        with naming(source.path):
            for row in file_rows(source):
                if row.error:
                    raise bad_line(row.line, row.error)
                place = Notice("intake.line", line=row.line)
                papers.append(_manuscript(place, row.values.get("id"), row.values))
    return archives


def _manuscript(place: str, key: object, note: Any) -> Manuscript:
    with naming(place):
        return Manuscript.parse({"id": key, **text_of(content_of(note))})
