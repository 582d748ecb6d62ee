"""Prepare what a user needs to open Neo4j Browser on the graph."""

from dataclasses import dataclass

from collegium.graph.server import browser
from collegium.runtime.files import replacing
from collegium.service.admin import database
from collegium.service.workspace import Workspace


@dataclass(frozen=True)
class BrowserAccess:
    """How to sign in. `url` and `password_file` are None for a server that NEO4J_URI names."""

    url: str | None
    uri: str | None
    username: str | None
    password_file: str | None
    style: str
    favourites: str


def prepare(workspace: Workspace) -> BrowserAccess:
    """Start Neo4j if need be, and write into the home the two files that can be dropped on any Browser."""
    server, files = database.start(workspace), browser.files()
    folder = workspace.settings.home / "browser"
    style, favourites = folder / "style.grass", folder / "favourites.zip"
    for path in (style, favourites):
        with replacing(path) as draft:
            draft.write_bytes(files[path.name])
    # With the address and the user filled in, only the password is left to type.
    login = (server.uri or "").replace("://", f"://{server.username}@")
    url = server.browser and f"{server.browser}?connectURL={login}"
    return BrowserAccess(url, server.uri, server.username, server.password_file, str(style), str(favourites))
