"""Rewrite the home's store, since Neo4j keeps deleted values in its log, its indexes and its free space.

A second server copies the graph into a new store while the first goes on answering. The new store takes the
place of the old only when it is whole, so a kill or a full disk at any point leaves one of the two.
"""

import shutil
from contextlib import closing
from functools import partial
from pathlib import Path

from collegium.errors import StorageError
from collegium.graph.client import Graph
from collegium.graph.copying import copy_graph, read_undisturbed
from collegium.graph.server import config
from collegium.graph.server.process import Server
from collegium.notices import Notice
from collegium.runtime.files import reports_full_disk
from collegium.runtime.progress import announce
from collegium.settings import Settings


def rewrite_store(graph: Graph, settings: Settings) -> None:
    """The caller has the turn to write. Neo4j is unavailable for as long as a restart takes."""
    announce(Notice("neo4j.rewriting"))
    server, spare = Server(settings), spare_server(settings)
    shutil.rmtree(server.import_folder, ignore_errors=True)  # the tables that a killed load left
    try:
        read_undisturbed(graph, partial(_fill, spare, graph))
        server.replace_store(spare.folder / "data")
    finally:
        _remove(spare)
    graph.read("meta/await_indexes")


def spare_server(settings: Settings) -> Server:
    """The second server. It outlives a rewrite that was killed."""
    own = {
        "home": settings.home / "neo4j" / "rewriting",
        "bolt_port": None,
        "http_port": None,
        "heap": settings.heap or config.TOOL_HEAP,
        "page_cache": config.page_cache(settings),
    }
    return Server(settings.model_copy(update=own))


def note_erased(settings: Settings) -> None:
    """Call it before erasing someone. The note lies in the store, and so goes only with that."""
    try:
        if not settings.neo4j_uri:
            _note(settings).touch()
    except OSError as error:
        if not reports_full_disk(error):
            raise
        raise StorageError(Notice("home.disk_full", home=settings.home)) from error


def holds_erased(settings: Settings) -> bool:
    return not settings.neo4j_uri and _note(settings).exists()


def _note(settings: Settings) -> Path:
    return settings.home / "neo4j" / "data" / "databases" / "neo4j" / "holds-erased"


def _fill(spare: Server, graph: Graph) -> None:
    _remove(spare)
    spare.start()
    with closing(spare.connect()) as copy:
        copy_graph(graph, copy)
    spare.stop()


def _remove(spare: Server) -> None:
    spare.stop()
    shutil.rmtree(spare.settings.home, ignore_errors=True)
