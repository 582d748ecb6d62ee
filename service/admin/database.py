"""Start, stop, inspect and query the graph, and open Neo4j Browser on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from collegium.graph.browse.counts import counts
from collegium.graph.server import browser
from collegium.graph.server.process import USERNAME, Server
from collegium.graph.server.rewriting import spare_server
from collegium.graph.values import plain
from collegium.notices import Notice, warn
from collegium.reports.admin import ServerStatus, Stats
from collegium.runtime.files import replacing
from collegium.service.data.changes import recorded
from collegium.service.data.door import changing
from collegium.service.workspace import Workspace


def start(workspace: Workspace) -> ServerStatus:
    workspace.graph.check()
    return status(workspace)


def stop(workspace: Workspace) -> ServerStatus:
    """Stop the home's own server. One named by NEO4J_URI is not Collegium's to stop."""
    if workspace.settings.neo4j_uri:
        warn(Notice("neo4j.left_running"))
    workspace.close()
    Server(workspace.settings).stop()
    spare_server(workspace.settings).stop()
    return ServerStatus(running=False, managed=True)


def status(workspace: Workspace) -> ServerStatus:
    settings, server = workspace.settings, Server(workspace.settings)
    if settings.neo4j_uri:
        workspace.connect().close()
        return ServerStatus(True, managed=False, uri=settings.neo4j_uri, username=settings.neo4j_username)
    if not (process := server.process()):
        return ServerStatus(running=False, managed=True)
    return ServerStatus(
        True, True, server.uri, USERNAME, str(server.password_file), server.browser_url, process.pid
    )


@dataclass(frozen=True)
class BrowserAccess:
    """How to sign in. `url` and `password_file` are None for a server that NEO4J_URI names."""

    url: str | None
    uri: str | None
    username: str | None
    password_file: str | None
    style: str
    favourites: str


def prepare_browser(workspace: Workspace) -> BrowserAccess:
    """Start Neo4j if need be, and write into the home the two files that can be dropped on any Browser."""
    server, files = start(workspace), browser.files()
    folder = workspace.settings.home / "browser"
    style, favourites = folder / "style.grass", folder / "favourites.zip"
    for path in (style, favourites):
        with replacing(path) as draft:
            draft.write_bytes(files[path.name])
    # With the address and the user filled in, only the password is left to type.
    login = (server.uri or "").replace("://", f"://{server.username}@")
    url = server.browser and f"{server.browser}?connectURL={login}"
    return BrowserAccess(url, server.uri, server.username, server.password_file, str(style), str(favourites))


def stats(workspace: Workspace) -> Stats:
    return Stats(*counts(workspace.graph))


def cypher(
    workspace: Workspace, query: str, parameters: Mapping[str, Any] | None = None, *, write: bool = False
) -> list[dict[str, Any]]:
    """Run a local user's query, and return rows that JSON can hold. Never pass on a network caller's."""
    if write:
        return _write(workspace, query, parameters)
    return [*map(plain, workspace.graph.run_as_typed(query, parameters or {}, write=False))]


@recorded("write Cypher")
def _write(workspace: Workspace, query: str, parameters: Mapping[str, Any] | None) -> list[dict[str, Any]]:
    with changing(workspace) as door:
        rows = door.run_cypher(query, parameters or {})
    return [*map(plain, rows)]
