"""Write the whole graph to files.

Tables load back into an equal graph, and since papers and authors carry their ids, merges and splits hold.
They leave out what only a backup keeps: the ledger, erasures, runs, scores and models; a conference's policy,
pins, settled links and whatever was withdrawn from it; and career breaks and proposed groups.

In CSV, text that a spreadsheet would run as a formula gets a leading `'`, which a load takes off. In GraphML
a node has its name as `label` and its kind as `category`, and an edge has its joint papers as `weight`. It
has no e-mail addresses, but it has submissions, assignments and career breaks, and is as confidential.
"""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from collegium.errors import InputError, require_choice
from collegium.etl.export.graphml import write_graphml
from collegium.etl.export.tables import FORMATS, write_table
from collegium.notices import Notice
from collegium.service.editors.pool_files import export_pool
from collegium.service.editors.pools import pool_names
from collegium.service.reviewers.committee.conferences import list_conferences
from collegium.service.workspace import Workspace
from collegium.tables.declarations import LOADED_TABLES
from collegium.text import slug, words

__all__ = ["FORMATS", "ExportedTable", "export_graphml", "export_tables"]


@dataclass(frozen=True)
class ExportedTable:
    """A table's file, and the conference or pool as which it loads back."""

    file: str
    rows: int
    conference: str | None = None
    year: int | None = None
    pool: str | None = None


def export_tables(workspace: Workspace, folder: Path, format: str = "jsonl") -> list[ExportedTable]:
    """The folder must be new or empty, since an older file among the tables would load back too."""
    require_choice("format", format := format.lower(), FORMATS)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(Notice("graph_export.folder_not_empty", folder=folder))
    folder.mkdir(parents=True, exist_ok=True)
    written = []
    with workspace.writing() as graph, tempfile.TemporaryDirectory(dir=folder, prefix=".") as draft:
        parts: dict[Path, tuple[str | None, int | None]] = {Path(): (None, None)}
        for number, known in enumerate(list_conferences(workspace), 1):
            place = Path("conferences", slug(known.name)[:60] if words(known.name) else str(number))
            place = place.with_name(f"{place.name}_{number}") if place in parts else place
            parts[place] = known.name, known.year
        for place, (conference, year) in parts.items():
            for table in (
                name for name, kind in LOADED_TABLES.items() if kind.of_conference == bool(conference)
            ):
                file = place / f"{table}.{format}"
                if rows := write_table(graph, table, draft / file, conference):
                    written.append(ExportedTable(str(folder / file), rows, conference, year))
        for number, pool in enumerate(pool_names(workspace), 1):
            file = Path("pools", f"{number}_{slug(pool)[:60] if words(pool) else ''}", f"pool.{format}")
            if rows := export_pool(workspace, pool, draft / file):
                written.append(ExportedTable(str(folder / file), rows, pool=pool))
        for path in list(Path(draft).iterdir()):
            path.rename(folder / path.name)
    if not written:
        raise InputError(Notice("graph_export.empty"))
    return written


def export_graphml(workspace: Workspace, path: Path) -> dict[str, int]:
    with workspace.writing() as graph:
        return write_graphml(graph, path)
