"""Open a graph whose transaction log is damaged, at the price of what the log holds after the damage."""

import tempfile
from pathlib import Path
from zipfile import ZipFile

from collegium.errors import DamagedLogError, GraphError, InputError
from collegium.graph.server.process import LOG_CURE, Server
from collegium.reports.upkeep import SalvageReport
from collegium.runtime.progress import announce
from collegium.service.data.changes import recorded
from collegium.service.workspace import Workspace


@recorded("salvage the log")
def salvage(workspace: Workspace, *, accept_loss: bool = False) -> SalvageReport:
    """Neo4j is left stopped, and its next start refuses damage again."""
    if workspace.settings.neo4j_uri:
        raise InputError("The server that NEO4J_URI names is not Collegium's to salvage.")
    server = Server(workspace.settings)
    with workspace.turn("write"):
        if not _is_damaged(server):
            raise InputError("Neo4j opens this graph, so there is nothing to salvage.")
        if not accept_loss:
            raise InputError(
                "This gives up every change from the damage on, and the graph may not be whole afterwards. "
                f"Copy {server.folder / 'data'} first, then add --accept-loss."
            )
        try:
            archives = server.set_damage_aside()
            _check(server)
        except GraphError as error:
            raise GraphError(
                f"{str(error).removesuffix(LOG_CURE).rstrip('. ')}. The graph cannot be salvaged. Restore a "
                "backup or load your files into a new home."
            ) from error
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
    """Changes from after the damage may have reached the store in part."""
    announce("Checking the graph")
    with tempfile.TemporaryDirectory(dir=server.folder) as reports:
        arguments = ["database", "check", "neo4j", f"--report-path={reports}"]
        server.administer(server.folder, arguments, "find the graph consistent")


def _unpacked_size(archive: Path) -> int:
    with ZipFile(archive) as opened:
        return sum(member.file_size for member in opened.infolist())
