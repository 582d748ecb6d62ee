"""Rid Neo4j's files of what was deleted, above all of erased people."""

from collegium.errors import InputError
from collegium.graph.server.rewriting import holds_erased, rewrite_store
from collegium.notices import Notice, warn
from collegium.service.data.changes import recorded
from collegium.service.workspace import Workspace


@recorded("rewrite the store")
def rewrite(workspace: Workspace) -> None:
    if workspace.settings.neo4j_uri:
        raise InputError(Notice("erasure.not_our_store"))
    with workspace.writing() as graph:
        rewrite_store(graph, workspace.settings)


def after_erasure(workspace: Workspace) -> bool:
    """Say whether the store is now rid of the erased. If it is not, a warning says what to do."""
    if workspace.settings.neo4j_uri:
        warn(Notice("erasure.not_our_store"))
        return False
    if not workspace.settings.rewrite_store:
        warn(Notice("erasure.store_holds_them"))
        return False
    with workspace.writing() as graph:
        if holds_erased(workspace.settings):  # or another command has just rewritten it
            rewrite_store(graph, workspace.settings)
    return True
