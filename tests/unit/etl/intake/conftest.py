"""Read a load's files without a graph."""

from collections import defaultdict
from pathlib import Path

import openpyxl
import pytest

from collegium.etl.intake.choices import checked
from collegium.etl.intake.reading import Reading
from collegium.etl.readers.finding import find_sources


class Read:
    """A load's records, with no graph."""

    def __init__(self, paths, conference, kind, columns):
        self.reading, entries = Reading(conference, kind, checked(columns)), defaultdict(list)
        for table, entry in self.reading.all_entries(find_sources(paths, "utf-8")):
            entries[table].append(entry)
        self.reading.export.join(entries)
        self.reading.export.complete(entries, lambda kind: ())
        self.entries = {table: found for table, found in entries.items() if found}
        self.counts = {table: len(found) for table, found in self.entries.items()}
        self.problems = [*self.reading.rejections.problems, *self.reading.export.rejected]

    def __getitem__(self, table):
        return [entry.record for entry in self.entries[table]]


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(files, conference="Meet", kind=None, columns=()):
        """A workbook is given as its sheets, and a file that is already there as None."""
        for name, content in files.items():
            if isinstance(content, dict):
                book = openpyxl.Workbook()
                for title, text in content.items():
                    sheet = book.create_sheet(title)
                    for line in text.splitlines():
                        sheet.append(line.split(","))
                book.save(name)
            elif content is not None:
                Path(name).write_text(content, encoding="utf-8")
        return Read([*map(Path, files)], conference, kind, columns)

    return run
