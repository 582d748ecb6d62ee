"""A pool's files: the uploads that fill it, and the tables that it is exported as."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from collegium.answers.reviewers.pools import PoolMember
from collegium.etl.export.csv_files import write_csv
from collegium.etl.export.tables import FORMATS
from collegium.etl.pools import ledger
from collegium.reports.loads import LoadReport
from collegium.service.data.uploads import Upload, save_uploads
from collegium.service.editors import editing, pools
from collegium.service.workspace import Workspace


def load_uploads(workspace: Workspace, /, pool: str, uploads: Sequence[Upload], **how: Any) -> LoadReport:
    """The files are deleted before this returns, as an export can hold reviews and passwords."""
    pools.pool_name(workspace, pool, may_be_new=True)
    with tempfile.TemporaryDirectory() as scratch:
        paths = save_uploads(uploads, folder := Path(scratch))
        return editing.load(workspace, pool, paths, within=folder, **how)


def export_members(path: Path, members: Sequence[PoolMember]) -> None:
    """With `author_id` filled in, the file loads back and settles who is who."""

    def row(member: PoolMember) -> list[object]:
        candidates = [*member.authors, *member.candidates]
        described = (
            f"{candidate.id} = {candidate.name} ({candidate.known_by()})" for candidate in candidates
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
