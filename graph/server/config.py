"""How a home's Neo4j is configured: its ports, its memory and its `neo4j.conf`."""

import hashlib
import locale
import os
import secrets
import socket
from contextlib import ExitStack
from typing import NamedTuple

import psutil

from collegium.errors import GraphError
from collegium.notices import Notice
from collegium.settings import Settings

LOOPBACK = "127.0.0.1"
TOOL_HEAP = "1500m"  # the importer holds only its buffers there, whatever the size of the graph
HASH_ROUNDS = 1024
# By default half of Java's first minute goes on optimising code that soon has little left to do.
# It now waits for 20 times the calls. The loops of a large load or query make those at once.
LATE_OPTIMISING = [
    "-XX:Tier4InvocationThreshold=100000",
    "-XX:Tier4MinInvocationThreshold=12000",
    "-XX:Tier4CompileThreshold=300000",
    "-XX:Tier4BackEdgeThreshold=800000",
]
# Neo4j's own policy lets Browser's page fetch analytics scripts even when telemetry is off.
BROWSER_POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; base-uri 'none'; "
    f"object-src 'none'; frame-ancestors 'none'; connect-src 'self' ws://{LOOPBACK}:* ws://localhost:*"
)


class Ports(NamedTuple):
    bolt: int
    http: int


def choose_ports(settings: Settings, previous: Ports | None) -> Ports:
    """The ports that the user fixed, else the home's previous ones, else any that are free."""
    chosen = []
    with ExitStack() as held:
        for fixed, last in zip((settings.bolt_port, settings.http_port), previous or (0, 0), strict=True):
            try:
                listener = socket.create_server((LOOPBACK, fixed or last))
            except OSError as error:
                if fixed:
                    raise GraphError(Notice("neo4j.port_taken", port=fixed)) from error
                listener = socket.create_server((LOOPBACK, 0))
            chosen.append(held.enter_context(listener).getsockname()[1])
    return Ports(*chosen)


def heap(settings: Settings) -> str:
    return settings.heap or _sized(settings, of_store=0.5, least_megabytes=4096, most_of_memory=1 / 4)


def salvage_heap() -> str:
    """Half the memory, since Neo4j reads damaged bytes in its log as a length and allocates that much."""
    return f"{psutil.virtual_memory().total // 2 >> 20}m"


def page_cache(settings: Settings) -> str:
    return settings.page_cache or _sized(settings, of_store=1.2, least_megabytes=1024, most_of_memory=1 / 8)


def java_options(heap: str) -> list[str]:
    return [
        f"-Xmx{heap}",
        "-XX:+ExitOnOutOfMemoryError",
        "-XX:G1PeriodicGCInterval=60000",  # an idle server gives its heap back, as a build may need the room
        *LATE_OPTIMISING,
        "-Djava.awt.headless=true",
        *(f"--add-opens=java.base/{name}=ALL-UNNAMED" for name in ("java.nio", "java.io", "sun.nio.ch")),
    ]


def initial_login(username: str, password: str) -> bytes:
    """What `neo4j-admin dbms set-initial-password` writes, without the start of another Java."""
    salt = secrets.token_bytes(32)
    digest = salt + password.encode()
    for _ in range(HASH_ROUNDS):
        digest = hashlib.sha256(digest).digest()
    return f"{username}:SHA-256,{digest.hex()},{salt.hex()},{HASH_ROUNDS}:\n".encode()


def java_environment() -> dict[str, str]:
    """Java reads file names as ASCII if the locale is C, or if any part of it is not installed."""
    working = locale.setlocale(locale.LC_CTYPE)
    return os.environ | {"LC_ALL": "C.UTF-8" if working in ("C", "POSIX") else working}


def neo4j_conf(settings: Settings, ports: Ports, *, salvaging: bool = False) -> str:
    """It names no path, since Neo4j garbles every letter outside ASCII in one, whatever the charset."""
    guide = f"http://{LOOPBACK}:{ports.http}/browser/collegium"
    values = {
        "server.default_listen_address": LOOPBACK,
        "server.bolt.listen_address": f"{LOOPBACK}:{ports.bolt}",
        "server.bolt.advertised_address": f"{LOOPBACK}:{ports.bolt}",
        "server.http.listen_address": f"{LOOPBACK}:{ports.http}",
        "server.http.advertised_address": f"{LOOPBACK}:{ports.http}",
        # All that 5.26 would send out. Later versions add fleet management and discovery.
        "dbms.usage_report.enabled": "false",
        "client.allow_telemetry": "false",
        "dbms.security.http_static_content_security_policy_header": BROWSER_POLICY,
        "browser.remote_content_hostname_whitelist": LOOPBACK,
        # A change in Browser would pass by the ledger, from which a deleted paper could come back.
        "browser.post_connect_cmd": (
            f"config useReadTransactions: true; style {guide}/style.grass; guide {guide}/guide.html"
        ),
        "dbms.security.procedures.unrestricted": "gds.*",
        "dbms.security.allow_csv_import_from_file_urls": "false",
        "server.memory.pagecache.size": page_cache(settings),
        # From this many on, a node's relationships are kept by type. At the default of 50, the way from a
        # paper to its venue leads past all of its authors and citations.
        "db.relationship_grouping_threshold": 8,
        # Neo4j itself caps the memory of all transactions at 70% of the heap.
        "db.transaction.timeout": "30m",
        "db.tx_log.preallocate": "false",
        # Or every stop idles for ten seconds, after the graph is closed.
        "internal.dbms.bolt.netty_server_shutdown_quiet_period": 0,
        "internal.dbms.tx_log.fail_on_corrupted_log_files": "false" if salvaging else "true",
        "db.tx_log.rotation.retention_policy": "1 files",
    }
    lines = (f"{name}={value}\n" for name, value in values.items())
    return "# Collegium writes this file at every start.\n" + "".join(lines)


def _sized(settings: Settings, *, of_store: float, least_megabytes: int, most_of_memory: float) -> str:
    """A size in proportion to the store. The minimum leaves room for what is loaded before the next start."""
    store = settings.home / "neo4j" / "data" / "databases" / "neo4j"
    stored = sum(path.stat().st_size for path in store.glob("neostore*"))
    wanted = max(int(stored * of_store) >> 20, least_megabytes)
    return f"{min(wanted, int(psutil.virtual_memory().total * most_of_memory) >> 20)}m"
