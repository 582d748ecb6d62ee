"""The language of a request's notices, and whether their advice names fields or the console's buttons."""

from contextvars import ContextVar

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from collegium.notices import Wording

FOR_PROGRAMS = Wording("en", "api")
wording: ContextVar[Wording] = ContextVar("wording", default=FOR_PROGRAMS)


class ChooseWording:
    """By headers of our own, since browsers send Accept-Language unasked."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(raw=scope.get("headers", []))
        chinese = headers.get("collegium-language", "").lower().startswith("zh")
        console = headers.get("collegium-client") == "console"
        wording.set(Wording("zh" if chinese else "en", "console" if console else "api"))
        await self.app(scope, receive, send)
