"""Serve the console and GraphiQL. `web` and `tools/frontend` build them, with most files gzipped."""

import gzip
from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src {styles}; img-src {images}; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
CONSOLE_POLICY = _POLICY.format(styles="'self'", images="'self'") + "; require-trusted-types-for 'script'"
GRAPHIQL_POLICY = _POLICY.format(styles="'self' 'unsafe-inline'", images="data:")  # its dialogs add styles


class _Site(StaticFiles):
    def __init__(self, folder: str, policy: str) -> None:
        # An install from a checkout links each file, and Starlette serves no link that leaves the folder.
        super().__init__(directory=Path(__file__).resolve().parent.parent / folder)
        self._headers = {
            "Cache-Control": "no-cache",  # asked for again at each visit, so that an upgrade shows at once
            "Vary": "Accept-Encoding",
            "Content-Security-Policy": policy,
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
        }

    async def index(self, request: Request) -> Response:
        return await self.get_response("index.html", request.scope)

    async def get_response(self, path: str, scope: Scope) -> Response:
        try:
            response = await super().get_response(path, scope)
        except HTTPException:
            response = _encoded(await super().get_response(f"{path}.gz", scope), scope)
        response.headers.update(self._headers)
        return response


def _encoded(packed: Response, scope: Scope) -> Response:
    """Send a gzipped file as it is, or unpack it for a client that does not take gzip."""
    if not isinstance(packed, FileResponse):  # the client has it already
        return packed
    if "gzip" in Headers(scope=scope).get("Accept-Encoding", ""):
        packed.headers["Content-Encoding"] = "gzip"
        return packed
    content = gzip.decompress(Path(packed.path).read_bytes())
    return Response(content, headers={"ETag": f"W/{packed.headers['ETag']}"}, media_type=packed.media_type)


def _site(folder: str, page: str, policy: str) -> list[BaseRoute]:
    """Serve the folder's index at the path `page`, and its other files under the folder's name."""
    site = _Site(folder, policy)
    return [Route(page, site.index), Mount(f"/{folder}", site)]


ROUTES = [*_site("console", "/", CONSOLE_POLICY), *_site("graphiql", "/graphql", GRAPHIQL_POLICY)]
