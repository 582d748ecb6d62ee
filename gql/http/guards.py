"""Who may call the API, from where, how often and with how large a body."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from limits import RateLimitItemPerSecond, storage, strategies
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from collegium import limits
from collegium.access import GUEST, READER, Caller
from collegium.errors import CollegiumError, UnauthenticatedError
from collegium.gql.http.monitoring import note
from collegium.gql.wording import wording
from collegium.notices import Notice, worded
from collegium.service.admin import tokens
from collegium.service.admin.redacting import failure
from collegium.service.workspace import Workspace

LOCAL_NAMES = ("localhost", "127.0.0.1", "::1")
NOBODY = Caller("nobody", role="none")
POLICY_VIOLATION = 1008


@dataclass(frozen=True)
class Audience:
    """Whom a server admits from its own machine without a token of the home's."""

    guest: Caller = GUEST  # who a caller without any token is, until the home has one
    owner_token: str | None = field(default=None, repr=False)
    exposed: bool = False  # it listens beyond loopback, and so admits neither


USUAL = Audience()
OPEN = Audience(Caller("loopback"))  # everyone on the machine is an administrator, which suits only fiction


@dataclass
class Admission:
    """The credentials of one request or one WebSocket."""

    workspace: Workspace
    audience: Audience
    authorization: str
    is_local: bool  # straight from this machine, to a server that listens nowhere else
    is_socket: bool
    caller: Caller = NOBODY
    connection_params: dict[str, Any] | None = None  # Strawberry sets those of a WebSocket

    async def check(self) -> Caller:
        """Called again and again on a WebSocket, which can outlive its token."""
        self.caller = NOBODY
        self.caller = await run_in_threadpool(self._identify)
        return self.caller

    def _identify(self) -> Caller:
        given = {name.lower(): value for name, value in (self.connection_params or {}).items()}
        scheme, _, secret = str(given.get("authorization") or self.authorization).partition(" ")
        secret = secret.strip() if scheme.lower() == "bearer" else ""
        owner_token = self.audience.owner_token if self.is_local else None
        # A token that fails is refused, or an owner with yesterday's link would not learn why they only read.
        if self.is_local and not (owner_token and secret) and not tokens.has_tokens(self.workspace):
            return self.audience.guest
        return tokens.authenticate(self.workspace, secret, owner_token)


class Gate:
    """Checks Host, Origin and the token, and leaves an `Admission` in the scope's state."""

    def __init__(self, app: ASGIApp, workspace: Workspace, audience: Audience) -> None:
        self.app, self.workspace, self.audience = app, workspace, audience

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (await self._choose(scope))(scope, receive, send)

    async def _choose(self, scope: Scope) -> ASGIApp:
        headers, settings = Headers(scope=scope), self.workspace.settings
        host, origin = headers.get("host", "").lower(), headers.get("origin", "").lower()
        # Without tokens, only the Host tells this machine's callers from a page that rebinds its DNS.
        if _name(host) not in (*LOCAL_NAMES, *settings.allowed_hosts) and (
            settings.allowed_hosts or not await run_in_threadpool(tokens.has_tokens, self.workspace)
        ):
            return refusal(scope, 400, "BAD_HOST", Notice("server.bad_host"))
        if origin and origin not in (f"http://{host}", f"https://{host}", *settings.cors_origins):
            return refusal(scope, 403, "BAD_ORIGIN", Notice("server.bad_origin"))
        relayed = "forwarded" in headers or "x-forwarded-for" in headers
        is_local = _name(host) in LOCAL_NAMES and not (self.audience.exposed or relayed)
        authorization = headers.get("authorization", "")
        is_socket = scope["type"] == "websocket"
        admission = Admission(self.workspace, self.audience, authorization, is_local, is_socket)
        scope.setdefault("state", {})["admission"] = admission
        if admission.is_socket:  # a page cannot set its headers, so the token can come later
            return self.app
        try:
            note(caller=(await admission.check()).name)
        except CollegiumError as error:
            status = 401 if isinstance(error, UnauthenticatedError) else 503
            return refusal(scope, status, *failure(error, settings), {"WWW-Authenticate": "Bearer"})
        most = _largest_body(headers, admission.caller)
        if (length := headers.get("content-length", "")).isdecimal() and int(length) > most:
            return refusal(scope, 413, "TOO_LARGE", Notice("server.too_large", most=most))
        return RequestBodyLimitMiddleware(self.app, most)


class RateLimit:
    """By address. Each message on a WebSocket counts as a request."""

    def __init__(self, app: ASGIApp, per_second: int = limits.REQUESTS_PER_SECOND) -> None:
        self.app, self.rate = app, RateLimitItemPerSecond(per_second)
        self.limiter = strategies.FixedWindowRateLimiter(storage.MemoryStorage())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        address = (scope.get("client") or ("",))[0]
        text = Notice("server.too_fast", most=self.rate.amount)

        async def counted() -> Message:
            message = await receive()
            if message["type"] == "websocket.receive" and not self.limiter.hit(self.rate, address):
                await send({"type": "websocket.close", "code": POLICY_VIOLATION, "reason": text})
                return {"type": "websocket.disconnect", "code": POLICY_VIOLATION}
            return message

        if scope["type"] == "lifespan" or self.limiter.hit(self.rate, address):
            await self.app(scope, counted, send)
        else:
            await refusal(scope, 429, "RATE_LIMITED", text, {"Retry-After": "1"})(scope, receive, send)


def refusal(
    scope: Scope, status: int, code: str, message: str, headers: dict[str, str] | None = None
) -> Response | WebSocketClose:
    note(errors=[code])
    message = worded(message, wording.get())
    if scope["type"] == "websocket":
        return WebSocketClose(POLICY_VIOLATION, message)
    return JSONResponse({"errors": [{"message": message, "extensions": {"code": code}}]}, status, headers)


def _name(host: str) -> str | None:
    with suppress(ValueError):
        return urlsplit(f"//{host}").hostname
    return None


def _largest_body(headers: Headers, caller: Caller) -> int:
    if not headers.get("content-type", "").lower().startswith("multipart/form-data"):
        return limits.REQUEST_BYTES
    return limits.MANUSCRIPT_BYTES if caller.role == READER else limits.UPLOAD_BYTES
