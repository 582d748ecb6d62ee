"""Check what Collegium needs, and say how to mend it. Nothing is changed, and no server is started."""

import re
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from safetensors import SafetensorError, safe_open

from collegium.errors import CollegiumError, DamagedLogError, GraphError
from collegium.graph import schema
from collegium.graph.analytics.pagerank import has_gds
from collegium.graph.client import Graph
from collegium.graph.header import read_header
from collegium.graph.server import jars
from collegium.graph.server.process import LOG_CURE, Server, failure_cause
from collegium.ml.store import FORMAT_VERSION, stored_format
from collegium.notices import some
from collegium.reports.upkeep import Check
from collegium.service.admin import checkup
from collegium.service.data.cut_loads import check_loads
from collegium.service.freshness import READS, Builds
from collegium.service.workspace import Workspace
from collegium.settings import Settings

OLDEST_NEO4J = (5, 26)


def examine(settings: Settings) -> list[Check]:
    machine = [
        Check(check.__name__, "skipped", "The server that NEO4J_URI names has its own.")
        if settings.neo4j_uri and check is not checkup.disk
        else _guarded(check.__name__, check, settings)
        for check in (checkup.java, checkup.memory, checkup.disk, checkup.ports)
    ]
    if not settings.neo4j_uri and not _is_open(Server(settings)):
        return [*machine, _guarded("neo4j", _stopped, settings), *_unseen(settings, "Neo4j is stopped.")]
    try:
        with closing(_connect(settings)) as graph:
            found = [_neo4j(graph), _gds(graph), form := _format(graph)]
            key = read_header(graph).id if form.status == "ok" else None
            found.append(check_loads(graph if key else None, settings.home))
        return [*machine, *found, _guarded("models", _models, settings, key)]
    except (CollegiumError, OSError, ValueError) as error:
        mend = (
            "Check the server, NEO4J_URI and its login."
            if settings.neo4j_uri
            else "Unless it is just starting, run `collegium db stop`, then `collegium db start`."
        )
        failure = Check("neo4j", "failed", str(error), mend)
        return [*machine, failure, *_unseen(settings, "Neo4j does not answer.")]


def _is_open(server: Server) -> bool:
    return bool(server.process()) and not server.refusal()


def _guarded(name: str, check: Callable[..., Check], *arguments: object) -> Check:
    """So that one unreadable file does not hide the other findings."""
    try:
        return check(*arguments)
    except (OSError, ValueError, TypeError) as error:
        mend = "Check the owner and rights of the home's files, or restore a backup into a new home."
        return Check(name, "failed", f"A file cannot be read: {error}", mend)


def _connect(settings: Settings) -> Graph:
    if settings.neo4j_uri:
        return Workspace(settings).connect()
    return Server(settings).connect()  # a workspace would start it again, if it has died meanwhile


def _stopped(settings: Settings) -> Check:
    server = Server(settings)
    if (server.folder / "data" / "databases").exists() and not server.password_file.exists():
        mend = "Put the file back, or restore a backup into a new home."
        return Check("neo4j", "failed", f"The password is lost: there is no {server.password_file}.", mend)
    if refusal := server.refusal():
        return _refused(refusal)
    if server.log_file.exists():
        output = server.log_file.read_text(encoding="utf-8", errors="replace")
        if "Started." not in output:
            detail = f"Its last start failed: {failure_cause(output)}"
            return Check("neo4j", "warning", detail, f"See {server.log_file}, and try `collegium db start`.")
    if lacking := jars.lacking(settings):
        mend = "Run `collegium db start` where Maven Central or COLLEGIUM_MAVEN_MIRROR can be reached."
        return Check("neo4j", "warning", f"Jars of Neo4j and GDS to be downloaded: {len(lacking)}.", mend)
    return Check("neo4j", "ok", "It is installed with GDS, and stopped.")


def _refused(refusal: GraphError) -> Check:
    if isinstance(refusal, DamagedLogError):
        return Check("neo4j", "failed", str(refusal).removesuffix(f" {LOG_CURE}"), LOG_CURE)
    mend = "Mend that and run `collegium db start`, or restore a backup into a new home."
    return Check("neo4j", "failed", str(refusal), mend)


def _unseen(settings: Settings, why: str) -> list[Check]:
    unseen = [
        Check(name, "skipped", why, "Run `collegium doctor` again when it runs.")
        for name in ("gds", "format", "loads")
    ]
    return [*unseen, _guarded("models", _models, settings, None)]


def _neo4j(graph: Graph) -> Check:
    version = graph.read("meta/server_version")[0]["version"]
    detail = f"Neo4j {version} answers at {graph.uri}."
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < OLDEST_NEO4J:
        return Check("neo4j", "failed", detail, "Upgrade it to 5.26 or later.")
    return Check("neo4j", "ok", detail)


def _gds(graph: Graph) -> Check:
    if has_gds(graph):
        return Check("gds", "ok", f"Graph Data Science {graph.read('meta/gds_version')[0]['version']}.")
    detail = "Without Graph Data Science, PageRank is slower and no research groups are proposed."
    return Check("gds", "warning", detail, "Install the plugin on the server, and restart it.")


def _format(graph: Graph) -> Check:
    header = read_header(graph)
    stored, latest = header.format_version, schema.FORMAT
    if header.partial:
        mend = "If no restore is at work, run `collegium restore` again."
        return Check("format", "failed", "The graph is only partly restored.", mend)
    detail = f"The graph has format {stored}, and this Collegium writes {latest}."
    if stored > latest:
        return Check("format", "failed", detail, "Upgrade Collegium.")
    if 0 < stored < schema.FIRST_FORMAT:
        return Check("format", "failed", detail, "No release wrote it. Load its files into a new home.")
    if stored < latest:
        return Check("format", "warning", detail, "The next command migrates it, as `collegium stats` does.")
    return Check("format", "ok", detail)


def _models(settings: Settings, graph_id: str | None) -> Check:
    """Without the graph's id, the files of every graph are read, and nothing is known of staleness."""
    root = settings.home / "models"
    files = sorted(root.glob(f"{graph_id or '*'}/**/[!.]*.npz"))
    versions = {file: stored_format(file) for file in files}
    if newer := [file for file, version in versions.items() if (version or 0) > FORMAT_VERSION]:
        return Check("models", "failed", f"A newer Collegium built {some(newer)}.", "Upgrade Collegium.")
    if damaged := [file for file, version in versions.items() if version is None]:
        return Check("models", "failed", f"Damaged: {some(damaged)}.", "Run `collegium build --all`.")
    if damaged := [file for file in sorted(root.glob("pairs/[!.]*.safetensors")) if not _opens(file)]:
        return Check("models", "failed", f"Damaged: {some(damaged)}.", "Run `collegium train pairs` again.")
    if graph_id and (root / graph_id / "built.json").exists():
        with Workspace(settings) as workspace:
            builds = Builds(workspace)
            if lost := [
                step
                for step in builds.built
                if step in READS and READS[step].model and not workspace.models.size(step)
            ]:
                return Check(
                    "models", "failed", f"Built, and since lost: {some(lost)}.", "Run `collegium build`."
                )
        if stale := [*filter(builds.staleness, READS)]:
            return Check("models", "warning", f"Stale: {some(stale, len(READS))}.", "Run `collegium build`.")
    elif not files:
        return Check("models", "warning", "Nothing is built.", "Load data, and run `collegium build`.")
    return Check("models", "ok", f"Model files, all whole: {len(files)}.")


def _opens(file: Path) -> bool:
    try:
        with safe_open(file, "numpy"):
            return True
    except SafetensorError:
        return False
