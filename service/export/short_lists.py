"""Write an editor's short list as CSV."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from collegium.answers.reviewers.experts import Expert, Experts
from collegium.answers.reviewers.pools import ReviewHistory
from collegium.etl.export.csv_files import guarded, write_csv

_HISTORY = [*ReviewHistory.__dataclass_fields__]
_PLAIN = """rank name email orcid institution country seniority score weak papers first_year last_year cited
    suggested invitation""".split()
COLUMNS = ["list", *_PLAIN, *_HISTORY, "conflicts", "ties", "notes", "closest", "teammates", "id", "member"]


def export_short_list(path: Path, found: Experts) -> int:
    write_csv(path, rows := [*_short_list(found)], COLUMNS)
    return len(rows)


def short_list_as_text(found: Experts) -> str:
    rows = ([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in _short_list(found))
    csv.writer(text := io.StringIO()).writerows([COLUMNS, *rows])
    return text.getvalue()


def _short_list(found: Experts) -> Iterator[list[object]]:
    for name, listed in (("pool", found.pool), ("others", found.experts), ("suggested", found.suggested)):
        yield from ([name, *_cells(expert)] for expert in listed)


def _cells(expert: Expert) -> list[object]:
    lists = (
        [tie.reason for tie in expert.ties if tie.conflict],
        [tie.reason for tie in expert.ties if not tie.conflict],
        expert.notes,
        [work.title for work in expert.evidence],
        [mate.name for mate in expert.teammates],
    )
    history = [getattr(expert.history, name, None) for name in _HISTORY]
    return [
        *(getattr(expert, name) for name in _PLAIN),
        *history,
        *map("; ".join, lists),
        expert.id,
        expert.member,
    ]
