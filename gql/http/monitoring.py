"""A line of JSON in the log and a count in the metrics for each request.

Neither gets a query, a variable, a header or an error's message, as any of them can hold a manuscript.
"""

import json
import logging
import os
import re
import secrets
import time
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

import psutil
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest, multiprocess
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from collegium.runtime.progress import log, request_id
from collegium.service.admin.redacting import trace

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # where several workers add up their metrics
_own = CollectorRegistry()
_BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)
_REQUESTS = Counter("collegium_requests", "Requests answered.", ["route", "status"], registry=_own)
_SECONDS = Histogram(
    "collegium_request_seconds", "Time to answer.", ["route"], registry=_own, buckets=_BUCKETS
)
_FIELDS = Counter("collegium_fields", "Root fields asked for.", ["field"], registry=_own)
_ERRORS = Counter("collegium_errors", "Answers with an error of this code.", ["code"], registry=_own)
_OPEN = Gauge(
    "collegium_open_requests", "Requests and WebSockets.", registry=_own, multiprocess_mode="livesum"
)
_MEMORY = Gauge(
    "collegium_memory_bytes", "A worker's resident memory.", registry=_own, multiprocess_mode="liveall"
)
_NEO4J = Gauge("collegium_neo4j_up", "1 if Neo4j answers.", registry=_own, multiprocess_mode="mostrecent")
_notes: ContextVar[dict[str, Any]] = ContextVar("notes")


def note(**facts: Any) -> None:
    """Add to the current request's line."""
    _notes.get({}).update(facts)


def count(fields: list[str], codes: list[str]) -> None:
    note(fields=fields, errors=codes)
    for name in fields:
        _FIELDS.labels(name).inc()
    for code in codes:
        _ERRORS.labels(code).inc()


def metrics(*, neo4j_up: bool) -> bytes:
    _NEO4J.set(neo4j_up)
    _MEMORY.set(psutil.Process().memory_info().rss)
    if SHARED_FOLDER not in os.environ:
        return generate_latest(_own)
    multiprocess.MultiProcessCollector(shared := CollectorRegistry())  # type: ignore[no-untyped-call]
    return generate_latest(shared)


class Monitored:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        given = Headers(scope=scope).get("x-request-id", "")
        request_id.set(key := given if re.fullmatch(r"[\w.-]{1,64}", given, re.A) else secrets.token_hex(8))
        notes: dict[str, Any] = {"method": scope.get("method", "WEBSOCKET"), "status": 500}
        _notes.set(notes)

        async def marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                notes["status"], headers = message["status"], MutableHeaders(scope=message)
                headers.update({"X-Request-ID": key, "X-Content-Type-Options": "nosniff"})
                headers.setdefault("Cache-Control", "no-store")
            elif message["type"] in ("websocket.accept", "websocket.close") and notes["status"] == 500:
                notes["status"] = 101 if message["type"] == "websocket.accept" else 403
            await send(message)

        started = time.perf_counter()
        try:
            with _OPEN.track_inprogress():
                await self.app(scope, receive, marked)
        finally:
            seconds, route = time.perf_counter() - started, getattr(scope.get("route"), "path", "other")
            _REQUESTS.labels(route, notes["status"]).inc()
            if scope["type"] == "http":
                _SECONDS.labels(route).observe(seconds)
                _MEMORY.set(psutil.Process().memory_info().rss)
            client = (scope.get("client") or [None])[0]
            facts = {"route": route, "ms": round(1000 * seconds), "client": client}
            log.info("request", extra={"facts": notes | facts})
        return None


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # A library's arguments can be a caller's text, so only its fixed words are kept.
        ours, error = record.name == log.name, record.exc_info and record.exc_info[1]
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage() if ours else f"{record.name}: {record.msg}".strip(),
            "request": request_id.get(),
            "process": record.process,
        }
        return json.dumps(line | getattr(record, "facts", {}) | (trace(error) if error else {}))
