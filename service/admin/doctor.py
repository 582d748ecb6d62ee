"""Check what Collegium needs, and say how to mend it. Nothing is changed, and no server is started.

Each check is `ok` or `skipped`, or it warns, or it has `failed`:

- `java` fails if Java does not run, and `ports` if a fixed port is taken.
- `memory` fails if the heap is under 256 MB, or if heap and page cache exceed the machine's memory. It warns
  if they exceed what is free, or if Neo4j last ran out.
- `disk` fails if the home or the cache cannot be written or has under 100 MB free, and warns under 1 GB.
- `neo4j` fails if the server does not answer, refuses the login, is older than 5.26 or has a damaged log. It
  warns if its files still hold someone who was erased.
- `gds` warns if the server lacks Graph Data Science, and `loads` if a load was cut short.
- `format` fails if the graph is newer or partly restored, and warns if a migration is due.
- `models` fails if a file is damaged, lost or newer, and warns if they are stale or not built.
- `settings` fails if a variable cannot be read.
"""

import re
from collections.abc import Callable
from contextlib import closing

from collegium.errors import CollegiumError, DamagedLogError
from collegium.graph import schema
from collegium.graph.analytics import gds
from collegium.graph.client import Graph
from collegium.graph.header import read_header
from collegium.graph.server import jars
from collegium.graph.server.process import Server, failure_cause
from collegium.graph.server.rewriting import holds_erased
from collegium.ml.store import FORMAT_VERSION, holds_tensors, stored_format
from collegium.notices import Notice, some
from collegium.reports.admin import Check
from collegium.service.admin import machine_checks
from collegium.service.data.cut_loads import check_loads
from collegium.service.freshness import READS, Builds
from collegium.service.workspace import Workspace
from collegium.settings import Settings

OLDEST_NEO4J = (5, 26)


def examine(settings: Settings) -> list[Check]:
    machine = [
        Check.of(check.__name__, "skipped", Notice("doctor.own_server"))
        if settings.neo4j_uri and check is not machine_checks.disk
        else _guarded(check.__name__, check, settings)
        for check in (machine_checks.java, machine_checks.memory, machine_checks.disk, machine_checks.ports)
    ]
    if not settings.neo4j_uri and not _is_open(Server(settings)):
        return [*machine, _guarded("neo4j", _stopped, settings), *_unseen(settings, "doctor.unseen_stopped")]
    try:
        with closing(_connect(settings)) as graph:
            found = [_unrewritten(settings) or _neo4j(graph), _gds(graph), form := _format(graph)]
            key = read_header(graph).id if form.status == "ok" else None
            found.append(check_loads(graph if key else None, settings.home))
        return [*machine, *found, _guarded("models", _models, settings, key)]
    except (CollegiumError, OSError, ValueError) as error:
        code = "doctor.own_server_fails" if settings.neo4j_uri else "doctor.server_fails"
        failure = Check.of("neo4j", "failed", Notice(code, cause=error))
        return [*machine, failure, *_unseen(settings, "doctor.unseen_silent")]


def _is_open(server: Server) -> bool:
    return bool(server.process()) and not server.refusal()


def _guarded(name: str, check: Callable[..., Check], *arguments: object) -> Check:
    """Run a check so that an unreadable file does not hide the other findings."""
    try:
        return check(*arguments)
    except (OSError, ValueError, TypeError) as error:
        return Check.of(name, "failed", Notice("doctor.unreadable", cause=error))


def _connect(settings: Settings) -> Graph:
    if settings.neo4j_uri:
        return Workspace(settings).connect()
    return Server(settings).connect()  # a workspace would start it again, if it has died meanwhile


def _stopped(settings: Settings) -> Check:
    server = Server(settings)
    if (server.folder / "data" / "databases").exists() and not server.password_file.exists():
        return Check.of("neo4j", "failed", Notice("doctor.password_lost", file=server.password_file))
    if isinstance(refusal := server.refusal(), DamagedLogError):
        return Check.of("neo4j", "failed", refusal.notice)
    if refusal:
        return Check.of("neo4j", "failed", Notice("doctor.graph_closed", cause=refusal))
    if server.log_file.exists():
        output = server.log_file.read_text(encoding="utf-8", errors="replace")
        if "Started." not in output:
            failure = Notice("doctor.start_failed", cause=failure_cause(output), log=server.log_file)
            return Check.of("neo4j", "warning", failure)
    if lacking := jars.lacking(settings):
        return Check.of("neo4j", "warning", Notice("doctor.jars_lacking", count=len(lacking)))
    return _unrewritten(settings) or Check.of("neo4j", "ok", Notice("doctor.installed"))


def _unrewritten(settings: Settings) -> Check | None:
    return (
        Check.of("neo4j", "warning", Notice("erasure.store_holds_them")) if holds_erased(settings) else None
    )


def _unseen(settings: Settings, code: str) -> list[Check]:
    """The remaining checks, where the graph cannot be read. The code's notice says why."""
    skipped = (Check.of(name, "skipped", Notice(code)) for name in ("gds", "format", "loads"))
    return [*skipped, _guarded("models", _models, settings, None)]


def _neo4j(graph: Graph) -> Check:
    version = graph.read("meta/server_version")[0]["version"]
    answers = Notice("doctor.answers", version=version, uri=graph.uri)
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < OLDEST_NEO4J:
        return Check.of("neo4j", "failed", Notice("doctor.too_old", answers=answers))
    return Check.of("neo4j", "ok", answers)


def _gds(graph: Graph) -> Check:
    if not (member := gds.member(graph)):
        return Check.of("gds", "warning", Notice("doctor.no_gds"))
    return Check.of("gds", "ok", Notice("doctor.gds", version=gds.version(member)))


def _format(graph: Graph) -> Check:
    if (header := read_header(graph)).partial:
        return Check.of("format", "failed", Notice("doctor.partly_restored"))
    stored, latest = header.format_version, schema.FORMAT
    formats = Notice("doctor.format", stored=stored, latest=latest)
    if stored > latest:
        return Check.of("format", "failed", Notice("doctor.format_newer", formats=formats))
    if 0 < stored < schema.FIRST_FORMAT:
        return Check.of("format", "failed", Notice("doctor.format_unreleased", formats=formats))
    if stored < latest:
        return Check.of("format", "warning", Notice("doctor.format_older", formats=formats))
    return Check.of("format", "ok", formats)


def _models(settings: Settings, graph_id: str | None) -> Check:
    """Without the graph's id, the files of every graph are read, and nothing is known of staleness."""
    root = settings.home / "models"
    versions = {file: stored_format(file) for file in sorted(root.glob(f"{graph_id or '*'}/**/[!.]*.npz"))}
    if newer := [file for file, version in versions.items() if (version or 0) > FORMAT_VERSION]:
        return Check.of("models", "failed", Notice("doctor.models_newer", files=some(newer)))
    if damaged := [file for file, version in versions.items() if version is None]:
        return Check.of("models", "failed", Notice("doctor.models_damaged", files=some(damaged)))
    if damaged := [file for file in sorted(root.glob("pairs/[!.]*.safetensors")) if not holds_tensors(file)]:
        return Check.of("models", "failed", Notice("doctor.scorers_damaged", files=some(damaged)))
    if graph_id and (root / graph_id / "built.json").exists():
        with Workspace(settings) as workspace:
            builds = Builds(workspace)
            saved = (step for step in builds.built if step in READS and READS[step].model)
            if lost := [step for step in saved if not workspace.models.size(step)]:
                return Check.of("models", "failed", Notice("doctor.models_lost", steps=some(lost)))
        if stale := [*filter(builds.staleness, READS)]:
            return Check.of("models", "warning", Notice("doctor.models_stale", steps=stale))
    elif not versions:
        return Check.of("models", "warning", Notice("doctor.no_models"))
    return Check.of("models", "ok", Notice("doctor.models_whole", count=len(versions)))
