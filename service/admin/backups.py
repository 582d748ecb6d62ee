"""Back up a graph with its models, its rules and the home's registry, and restore them."""

import shutil
from contextlib import closing, suppress
from pathlib import Path

from collegium.errors import GraphError, InputError
from collegium.etl.export.backup import Backup, open_backup, write_backup
from collegium.graph.client import Graph
from collegium.graph.copying import GraphReader, GraphWriter, read_undisturbed
from collegium.graph.header import read_header
from collegium.graph.server.rewriting import note_erased
from collegium.notices import Notice, some, warn
from collegium.reports.admin import BackupReport
from collegium.runtime.files import remove_drafts, replacing
from collegium.runtime.progress import track
from collegium.service.admin.migrations import upgrade
from collegium.service.admin.registry_copy import copy_registry, restore_changes, restore_tokens
from collegium.service.data.changes import recorded
from collegium.service.data.erase import erasure
from collegium.service.data.erase.kept_marks import follow_erasures, take_over
from collegium.service.workspace import Workspace


def back_up(workspace: Workspace, path: Path) -> BackupReport:
    """Writers wait meanwhile, and readers do not. The file is read back before it replaces another."""
    with workspace.writing() as graph:
        if not graph.read("copying/occupied"):  # a mistyped home must not overwrite a good backup
            raise InputError(Notice("backups.empty_graph"))
        folders = _folders(workspace, workspace.header.id)
        if any(map(path.resolve().is_relative_to, folders.values())):
            raise InputError(Notice("backups.inside_itself", path=path))
        files = {
            f"{name}/{file.relative_to(folder).as_posix()}": file
            for name, folder in folders.items()
            for file in sorted(folder.rglob("*"))
            if file.is_file() and file.suffix != ".lock" and not _is_hidden(file.relative_to(folder))
        }
        remove_drafts(path.parent, path.name)
        registry = copy_registry(workspace.settings.home)
        with replacing(path, private=True) as draft:
            read_undisturbed(graph, lambda: write_backup(draft, GraphReader(graph), registry, files))
            with open_backup(draft) as backup:
                return _report(backup, path, draft.stat().st_size)


def verify(path: Path) -> BackupReport:
    """Read a backup through and check it, without opening any graph."""
    with open_backup(path) as backup:
        return _report(backup, path, path.stat().st_size)


@recorded("restore", "{path}")
def restore(workspace: Workspace, path: Path, *, force: bool = False) -> BackupReport:
    """Put a backup in the place of the graph and its models. Other rules and trained scorers stay.

    Whoever this home has erased since the backup was made is erased again.
    """
    with open_backup(path) as backup:
        # The workspace's own graph would refuse to open after a restore that was cut short.
        # The lock "upgrade" makes new readers wait too.
        with closing(workspace.connect()) as graph, workspace.turn("write"), workspace.turn("upgrade"):
            _restore(workspace, graph, backup, force)
            models = _folders(workspace, backup.graph_id)["models"]
            erased = erasure.erase_again(workspace.settings, graph, models)
        workspace.close()  # it may hold the former graph's models
        erasure.after_restore(workspace, erased=erased)
        return _report(backup, path, path.stat().st_size)


def _restore(workspace: Workspace, graph: Graph, backup: Backup, force: bool) -> None:
    folders = _folders(workspace, backup.graph_id)
    files = {name: _place(folders, name) for name in backup.manifest.modified}
    if not read_header(graph).partial:
        if not force:
            _require_nothing_lost(graph, backup, files)
        upgrade(graph)
    workspace.last_change.forget()
    with suppress(GraphError):  # then only the erasures that the home has noted are repeated
        follow_erasures(workspace.settings, graph)
    _restore_registry(workspace, graph, backup)
    former = read_header(graph).id
    copy = GraphWriter(graph)
    for folder in folders["models"].parent.glob("*"):
        if folder.name in (former, backup.graph_id):
            shutil.rmtree(folder)
    copy.clear()
    for nodes in track(backup.nodes(), Notice("backups.restoring_nodes")):
        copy.add_nodes(nodes)
    for ties in track(backup.relationships(), Notice("backups.restoring_relationships")):
        copy.add_relationships(ties)
    for name, file in files.items():
        remove_drafts(file.parent, file.name)
        backup.unpack(name, file)
    copy.finish(backup.first)
    upgrade(graph)


def _restore_registry(workspace: Workspace, graph: Graph, backup: Backup) -> None:
    """It comes before the graph, so that the data is never in a home that is not guarded."""
    home, copy = workspace.settings.home, backup.registry
    if ended := restore_tokens(home, copy):
        warn(Notice("backups.tokens_ended", names=some(ended)))
    restore_changes(home, copy)
    if take_over(home, graph, map(frozenset, copy.erasures)) and graph.read("copying/occupied"):
        note_erased(workspace.settings)  # the former graph may have held them
    erasure.blank_erased(home)


def _require_nothing_lost(graph: Graph, backup: Backup, files: dict[str, Path]) -> None:
    if graph.read("copying/occupied"):
        raise InputError(Notice("backups.not_empty"))
    for name, path in files.items():
        with suppress(FileNotFoundError), path.open("rb") as file:
            if backup.differs(name, file):
                raise InputError(Notice("backups.other_version", path=path))


def _folders(workspace: Workspace, graph_id: str) -> dict[str, Path]:
    """All of a home that is backed up, by its name in the backup."""
    home = workspace.settings.home
    return {"models": home / "models" / graph_id, "pairs": home / "models" / "pairs", "rules": home / "rules"}


def _place(folders: dict[str, Path], name: str) -> Path:
    folder, _, rest = name.partition("/")
    return folders[folder] / rest


def _is_hidden(path: Path) -> bool:
    return any(part.startswith(".") for part in path.parts)


def _report(backup: Backup, path: Path, size: int) -> BackupReport:
    manifest = backup.manifest
    return BackupReport(
        str(path),
        size,
        manifest.created,
        manifest.release,
        backup.graph_format,
        backup.node_count,
        backup.relationship_count,
        len(manifest.modified),
    )
