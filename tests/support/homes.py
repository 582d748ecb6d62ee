"""Homes with a real Neo4j, tuned for many small graphs in a row."""

import shutil
from contextlib import contextmanager

from collegium.graph import schema
from collegium.graph.server import config
from collegium.service.admin import database
from collegium.service.workspace import Workspace

# A test's server lives for minutes, so Java's optimising compiler would cost more than it gains.
QUICK_JAVA = [
    "-XX:TieredStopAtLevel=1",
    "-XX:ReservedCodeCacheSize=240m",
    "-XX:+UseSerialGC",
    "-Xmn200m",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
]
# Every test changes the graph's statistics, and planning a query takes far longer than running it.
LASTING_PLANS = """\
dbms.cypher.min_replan_interval=10h
internal.cypher.use_parameter_size=false
server.memory.query_cache.per_db_cache_num_entries=5000
"""


def tune(patch):
    """A server that a command starts plans as a user's does."""
    patch.setenv("JDK_JAVA_OPTIONS", " ".join(QUICK_JAVA))
    neo4j_conf = config.neo4j_conf
    patch.setattr(config, "neo4j_conf", lambda *given, **named: neo4j_conf(*given, **named) + LASTING_PLANS)


@contextmanager
def running_home(folder):
    workspace = Workspace.at(folder)
    try:
        yield workspace
    finally:
        database.stop(workspace)


@contextmanager
def emptied(home):
    """The home as if it were new, but with its server running."""
    home.graph.run_as_typed("MATCH (n) DETACH DELETE n", {}, write=True)
    schema.upgrade(home.graph)
    (home.settings.home / "service.sqlite").unlink(missing_ok=True)
    (home.settings.home / "neo4j/data/databases/neo4j/holds-erased").unlink(missing_ok=True)
    for folder in ("models", "rules", "jobs", "harvests", "rejected", "vectors"):
        shutil.rmtree(home.settings.home / folder, ignore_errors=True)
    with Workspace(home.settings) as fresh:
        yield fresh
