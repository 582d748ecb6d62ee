"""Run the web app, in this process or in several."""

import gc
import ipaddress
import os
import socket
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import uvicorn
from starlette.applications import Starlette
from threadpoolctl import threadpool_limits
from uvicorn.supervisors import Multiprocess

from collegium import limits
from collegium.errors import InputError, require_range
from collegium.gql.http.app import create_app
from collegium.gql.http.guards import OPEN, USUAL, Audience
from collegium.gql.http.monitoring import SHARED_FOLDER, JsonLines
from collegium.notices import Notice
from collegium.reports.admin import SignIn
from collegium.runtime.progress import log
from collegium.service.admin.tokens import has_tokens, new_owner_token
from collegium.service.workspace import Workspace
from collegium.settings import Settings

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8000
GARBAGE_OBJECTS = 2_000  # requests leave cycles, and the command line's threshold lets them pile up
MOST_WORKERS = 64
WORKER_START_SECONDS = 120  # for which a worker may be silent before it is replaced
_LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": JsonLines}},
    "handlers": {"json": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["json"], "level": "WARNING"},
    "loggers": {
        "collegium": {"handlers": ["json"], "level": "INFO", "propagate": False},
        "neo4j": {"level": "CRITICAL"},
    },
}


def listen(workspace: Workspace, host: str, port: int | None) -> socket.socket:
    """Take the port before any slow work, so that a taken one is reported at once."""
    if not (_is_loopback(host) or has_tokens(workspace)):
        raise InputError(Notice("server.exposed", host=host))
    bind = partial(socket.create_server, family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    try:
        if port is None:
            with suppress(OSError):
                return bind((host, USUAL_PORT))
        return bind((host, port or 0))
    except OSError as error:
        raise InputError(Notice("server.cannot_listen", cause=error.strerror)) from error


def serve(
    workspace: Workspace,
    listener: socket.socket,
    workers: int = 1,
    *,
    invite: Callable[[SignIn], object],
    fictional: bool = False,
) -> None:
    """Until SIGINT or SIGTERM, and then until the requests in hand are answered. Jobs go on.

    While the home has no tokens, `invite` gets the owner's links, unless the data is `fictional` and open.
    """
    require_range("The number of workers", workers, 1, MOST_WORKERS)
    with listener, suppress(KeyboardInterrupt):
        workspace.graph.check()
        # Else an answer's body waits some 40 ms for its headers to be acknowledged.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        host, port = listener.getsockname()[:2]
        address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        log.info("The console: %s/ and GraphQL: %s/graphql (Ctrl-C stops them)", address, address)
        audience = replace(OPEN if fictional else USUAL, exposed=not _is_loopback(host))
        if not fictional and (token := new_owner_token(workspace)):
            audience = replace(audience, owner_token=token)
            # A browser sends what follows the # to no server, so it is in no log and no referrer.
            invite(SignIn(f"{address}/#token={token}", f"{address}/graphql#token={token}", token))
        config = uvicorn.Config(
            partial(_worker_app, workspace.settings, audience),
            factory=True,
            workers=workers,
            log_config=_LOGGING,
            access_log=False,
            server_header=False,
            ws_max_size=limits.REQUEST_BYTES,
            timeout_keep_alive=75,  # longer than proxies keep theirs, or they send into a closing connection
            timeout_graceful_shutdown=round(workspace.settings.query_seconds) + 1,
            timeout_worker_healthcheck=WORKER_START_SECONDS,
        )
        if workers == 1:
            uvicorn.Server(config).run([listener])
            return
        with tempfile.TemporaryDirectory() as os.environ[SHARED_FOLDER]:
            Multiprocess(config, [listener]).run()


def _worker_app(settings: Settings, audience: Audience) -> Starlette:
    gc.set_threshold(GARBAGE_OBJECTS)
    app = create_app(Workspace(settings), audience)
    threadpool_limits(1)  # requests already run side by side, and BLAS's idle threads would spin
    return app


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
