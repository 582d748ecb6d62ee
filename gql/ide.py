"""The GraphiQL page, which needs nothing but this server. `tools/frontend` builds its files."""

import gzip
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from collegium.text import fingerprint

FOLDER = Path(__file__).with_name("graphiql")
# GraphiQL's dialogs add style elements. 'self' covers WebSockets to this origin too.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def page() -> Response:
    headers = {"Content-Security-Policy": POLICY, "Referrer-Policy": "no-referrer"}
    return HTMLResponse((FOLDER / "index.html").read_bytes(), headers=headers)


def _asset(file: str, media_type: str) -> Route:
    stored = (FOLDER / file).read_bytes()
    tag = f'W/"{fingerprint(stored)}"'

    def send(request: Request) -> Response:
        # Asked for again at each visit, so that an upgrade shows at once.
        headers = {"ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == tag:
            return Response(status_code=304, headers=headers)
        if not file.endswith(".gz"):
            return Response(stored, headers=headers, media_type=media_type)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return Response(stored, headers=headers | {"Content-Encoding": "gzip"}, media_type=media_type)
        return Response(gzip.decompress(stored), headers=headers, media_type=media_type)

    return Route(f"/graphiql/{file.removesuffix('.gz')}", send)


ROUTES = [
    _asset("graphiql.js.gz", "text/javascript"),
    _asset("graphiql.css.gz", "text/css"),
    _asset("NOTICES.txt", "text/plain"),
]
