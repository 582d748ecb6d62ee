"""Open a graph whose transaction log is damaged, at the price of what the log holds after the damage."""

import tempfile
from pathlib import Path
from zipfile import ZipFile

from collegium.errors import DamagedLogError, GraphError, InputError
from collegium.graph.server.process import Server
from collegium.notices import Notice
from collegium.reports.admin import SalvageReport
from collegium.runtime.progress import announce
from collegium.service.data.changes import recorded
from collegium.service.workspace import Workspace


@recorded("salvage the log")
def salvage(workspace: Workspace, *, accept_loss: bool = False) -> SalvageReport:
    """Neo4j is left stopped, and its next start refuses damage again."""
    if workspace.settings.neo4j_uri:
        raise InputError(Notice("neo4j.salvage_not_ours"))
    server = Server(workspace.settings)
    with workspace.turn("write"):
        if not _is_damaged(server):
            raise InputError(Notice("neo4j.salvage_needless"))
        if not accept_loss:
            raise InputError(Notice("neo4j.salvage_loses", data=server.folder / "data"))
        try:
            archives = server.set_damage_aside()
            _check(server)
        except DamagedLogError as error:
            raise GraphError(Notice("neo4j.log_beyond_salvage", log=server.debug_file)) from error
        except GraphError as error:
            raise GraphError(Notice("neo4j.salvage_failed", cause=error)) from error
    return SalvageReport(sum(map(_unpacked_size, archives)), [*map(str, archives)])


def _is_damaged(server: Server) -> bool:
    if isinstance(server.refusal(), DamagedLogError):
        return True
    try:
        server.start()
    except DamagedLogError:
        return True
    return False


def _check(server: Server) -> None:
    """Check the store's consistency, since changes from after the damage may have reached it in part."""
    announce(Notice("neo4j.checking"))
    with tempfile.TemporaryDirectory(dir=server.folder) as reports:
        arguments = ["database", "check", "neo4j", f"--report-path={reports}"]
        server.administer(server.folder, arguments, Notice("neo4j.aim_check"))


def _unpacked_size(archive: Path) -> int:
    with ZipFile(archive) as opened:
        return sum(member.file_size for member in opened.infolist())
