"""An editor's files: uploads to a pool, the short list, and a pool as a table."""

import csv
import io
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from collegium.answers.reviewers.experts import Expert, Experts
from collegium.answers.reviewers.pools import PoolMember, ReviewHistory
from collegium.etl.export.csv_files import guarded, write_csv
from collegium.etl.export.tables import FORMATS
from collegium.etl.pools import ledger
from collegium.reports.loads import LoadReport
from collegium.service.data.uploads import Upload, save_uploads
from collegium.service.editors import editing, pools
from collegium.service.workspace import Workspace

_HISTORY = [*ReviewHistory.__dataclass_fields__]
_PLAIN = """rank name email orcid institution country seniority score weak papers first_year last_year cited
    suggested invitation""".split()
COLUMNS = ["list", *_PLAIN, *_HISTORY, "conflicts", "ties", "notes", "closest", "teammates", "id", "member"]


def load_uploads(workspace: Workspace, /, pool: str, uploads: Sequence[Upload], **how: Any) -> LoadReport:
    """The files are deleted before this returns, as an export can hold reviews and passwords."""
    pools.pool_name(workspace, pool, may_be_new=True)
    with tempfile.TemporaryDirectory() as scratch:
        paths = save_uploads(uploads, folder := Path(scratch))
        return editing.load(workspace, pool, paths, within=folder, **how)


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


def export_members(path: Path, members: Sequence[PoolMember]) -> None:
    """With `author_id` filled in, the file loads back and settles who is who."""

    def row(member: PoolMember) -> list[object]:
        candidates = [*member.authors, *member.candidates]
        described = (
            f"{candidate.id} = {candidate.name} ({candidate.institution}, papers: {candidate.papers})"
            for candidate in candidates
        )
        plain = [member.name, member.email, "; ".join(member.affiliation), member.country]
        return [
            *plain,
            None,
            member.link,
            " | ".join(described),
            member.listed,
            member.do_not_invite,
            member.note,
        ]

    header = "name email affiliation country author_id link candidates listed do_not_invite note".split()
    write_csv(path, map(row, members), header)


def export_pool(workspace: Workspace, pool: str, path: Path) -> int:
    """Write in the format of the path's suffix, and return the number of rows. No rows make no file."""
    found = ledger.exported_rows(pools.roster(workspace, pool))
    if rows := [{name: cell for name, cell in row.items() if cell not in (None, [])} for row in found]:
        path.parent.mkdir(parents=True, exist_ok=True)
        columns = [name for name in ledger.EXPORTED if any(name in row for row in rows)]
        FORMATS[path.suffix[1:]](path, columns, rows)
    return len(rows)
