"""Requests to OpenAlex, which wait and try again where that can help."""

import json
import random
import re
from datetime import UTC, datetime
from email.message import Message
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from time import sleep
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote_plus, urlencode
from urllib.request import Request, urlopen

from collegium import limits
from collegium.errors import RemoteError
from collegium.runtime.progress import announce
from collegium.text import tidy

Json = dict[str, Any]

ATTEMPTS = 8
LONGEST_WAIT = 300  # seconds; a longer one means that the day's allowance is spent
TIMEOUT = 60
_HEADERS = {"User-Agent": "Collegium", "Accept": "application/json"}
_KEY_HELP = "Keys are free at openalex.org/settings/api; put yours in OPENALEX_API_KEY."
_NOT_ALLOWED = re.compile(r"premium|plan upgrade|subscri|api.?key", re.I)


class RefusedError(RemoteError):
    """Asking again would not help."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Api:
    # urllib, since other clients log each address, and the key is a part of it.
    def __init__(self, url: str, key: str = "") -> None:
        self._url, self._key = url.rstrip("/"), key.strip()

    @property
    def has_key(self) -> bool:
        return bool(self._key)

    def get(self, path: str, **parameters: object) -> Json:
        query = urlencode(parameters | ({"api_key": self._key} if self._key else {}), safe=":,*")
        request = Request(f"{self._url}/{path}?{query}", headers=_HEADERS)
        for attempt in range(1, ATTEMPTS + 1):
            wait = 2 ** (attempt - 1) * random.uniform(1, 1.25)
            try:
                return _answer(request, listing=bool(parameters))
            except HTTPError as error:
                cause, asked = self._cause(error), _wait_asked(error.headers)
                self._require_hope(error.code, cause, asked)
                wait = max(wait, asked)
            except (OSError, HTTPException, ValueError) as error:
                cause = self._hidden(str(getattr(error, "reason", error)))
            if attempt < ATTEMPTS:
                announce(f"OpenAlex: {cause}. Trying again in {wait:.0f} s")
                sleep(wait)
        advice = "" if self._key or not cause.startswith(("403", "429")) else f" {_KEY_HELP}"
        raise RemoteError(f"OpenAlex failed {ATTEMPTS} times: {cause}.{advice}")

    def _require_hope(self, status: int, cause: str, wait: float) -> None:
        if wait > LONGEST_WAIT:
            advice = "" if self._key else f" {_KEY_HELP}"
            raise RemoteError(f"OpenAlex asks for a wait of {wait / 60:,.0f} minutes: {cause}.{advice}")
        # OpenAlex says 403 for too quick a pace too.
        slow_down = status in (403, 429) and (wait or not _NOT_ALLOWED.search(cause))
        if status < 500 and status != 408 and not slow_down:
            advice = f" {_KEY_HELP}" if status in (401, 403, 409, 429) else ""
            raise RefusedError(status, f"OpenAlex refused the request: {cause}.{advice}")

    def _cause(self, error: HTTPError) -> str:
        try:
            with error:
                body = json.loads(error.read(10_000))
            told = ": ".join(str(body[name]) for name in ("error", "message") if body.get(name))
        except (OSError, HTTPException, ValueError, AttributeError):
            told = ""
        return self._hidden(f"{error.code} {told or error.reason}")

    def _hidden(self, text: str) -> str:
        for spelling in filter(None, (self._key, quote_plus(self._key))):
            text = text.replace(spelling, "***")
        return tidy(text)[:300].rstrip(".")


def _answer(request: Request, listing: bool) -> Json:
    with urlopen(request, timeout=TIMEOUT) as response:
        body = response.read(limits.PAGE_BYTES + 1)
    if len(body) > limits.PAGE_BYTES:
        raise RemoteError(f"OpenAlex sent a page of over {limits.PAGE_BYTES:,} bytes.")
    try:
        answer = json.loads(body)
    except (ValueError, RecursionError):
        raise ValueError("the answer is cut short, or is not JSON") from None
    shape = {"meta": dict, "results": list} if listing else {"id": str}
    if not isinstance(answer, dict) or not all(isinstance(answer.get(k), kind) for k, kind in shape.items()):
        raise ValueError(f"the answer lacks {' or '.join(shape)}")
    return answer


def _wait_asked(headers: Message) -> float:
    """Retry-After is in seconds, or a date. X-RateLimit-Reset is the seconds until the next allowance."""
    spent = headers.get("X-RateLimit-Remaining") == "0"
    asked = (headers.get("Retry-After") or (spent and headers.get("X-RateLimit-Reset")) or "0").strip()
    if re.fullmatch(r"\d+(?:\.\d+)?", asked):
        return float(asked)
    try:
        return max(0, (parsedate_to_datetime(asked) - datetime.now(UTC)).total_seconds())
    except (TypeError, ValueError):
        return 0
