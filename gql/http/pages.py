"""The console and GraphiQL, which need nothing but this server. `web` and `tools/frontend` build them."""

import gzip
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from collegium.text import fingerprint

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src {styles}; img-src {images}; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
CONSOLE_POLICY = _POLICY.format(styles="'self'", images="'self'") + "; require-trusted-types-for 'script'"
GRAPHIQL_POLICY = _POLICY.format(styles="'self' 'unsafe-inline'", images="data:")  # its dialogs add styles
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}


def _site(folder: str, page: str, policy: str) -> list[Route]:
    """The folder's index at the path `page`, and its other files under the folder's name."""
    files = {
        each.name.removesuffix(".gz"): each for each in (Path(__file__).parent.parent / folder).iterdir()
    }
    return [
        _route(page if name == "index.html" else f"/{folder}/{name}", file, Path(name).suffix, policy)
        for name, file in sorted(files.items())
        if Path(name).suffix in _MEDIA_TYPES
    ]


def _route(path: str, file: Path, kind: str, policy: str) -> Route:
    stored, media_type = file.read_bytes(), _MEDIA_TYPES[kind]
    headers = {
        "ETag": f'W/"{fingerprint(stored)}"',
        "Cache-Control": "no-cache",  # asked for again at each visit, so that an upgrade shows at once
        "Vary": "Accept-Encoding",
        "Content-Security-Policy": policy,
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }

    def send(request: Request) -> Response:
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return Response(status_code=304, headers=headers)
        if file.suffix != ".gz":
            return Response(stored, headers=headers, media_type=media_type)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return Response(stored, headers=headers | {"Content-Encoding": "gzip"}, media_type=media_type)
        return Response(gzip.decompress(stored), headers=headers, media_type=media_type)

    return Route(path, send)


ROUTES = [*_site("console", "/", CONSOLE_POLICY), *_site("graphiql", "/graphql", GRAPHIQL_POLICY)]
