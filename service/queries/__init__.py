"""Run a query of the library by its name, or a local user's own."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from neo4j.graph import Node

from collegium import cypher, limits
from collegium.errors import GraphError, InputError, require_choice
from collegium.etl.readers.source import Source, naming
from collegium.graph.model.labels import main_label
from collegium.notices import warn
from collegium.reports.queries import Mention, Query, Rows
from collegium.service.admin import database
from collegium.service.freshness import Builds, stale_steps
from collegium.service.queries.headers import parse
from collegium.service.queries.parameters import bind
from collegium.service.workspace import Workspace

__all__ = ["find", "library", "parse", "read_file", "run", "run_own", "warn_if_stale"]


def library() -> list[Query]:
    return [parse(cypher.query(path), path.removeprefix("library/")) for path in cypher.names("library")]


def find(name: str) -> Query:
    known = {query.name: query for query in library()}
    require_choice("library query", key := name.strip().lower().replace("-", "_"), known)
    return known[key]


def read_file(path: Path, encoding: str = "utf-8-sig") -> Query:
    with naming(path):
        if path.stat().st_size > limits.SETTINGS_BYTES:
            raise InputError(f"it is over {limits.SETTINGS_BYTES:,} bytes")
        return parse(Source(path, encoding).text(), path.name)


def run(workspace: Workspace, name: str, parameters: Mapping[str, object]) -> Rows:
    """A query of the library. It only reads, and takes no Cypher, so its caller can be on the network."""
    query = find(name)
    found = workspace.graph.read_text(query.text, bind(workspace, query, parameters))
    warn_if_stale(workspace, query.step)
    return _rows(workspace, query, [{key: _mentioned(value) for key, value in row.items()} for row in found])


def run_own(
    workspace: Workspace, query: Query, parameters: Mapping[str, object], *, write: bool = False
) -> Rows:
    """A local user's Cypher. Never pass on a network caller's."""
    values = bind(workspace, query, parameters)
    return _rows(workspace, query, database.cypher(workspace, query.text, values, write=write))


def warn_if_stale(workspace: Workspace, step: str | None) -> None:
    """Without its step of the build a query finds too little, and nothing else would say why."""
    if not step:
        return
    if step not in Builds(workspace).built:
        warn(f"This home has not built {step}, so rows may be missing. Run `collegium build`.")
    for stale in stale_steps(workspace):
        if stale.step == step:
            warn(stale.message)


def _rows(workspace: Workspace, query: Query, rows: list[dict[str, Any]]) -> Rows:
    if rows:
        return Rows(list(rows[0]), rows)
    # Some statements have no plan, such as one that itself starts with PROFILE.
    with suppress(GraphError):
        return Rows(workspace.graph.explain(query.text)[0], rows)
    return Rows([], rows)


def _mentioned(value: object) -> object:
    """The library returns whole nodes, which Neo4j Browser draws. Elsewhere they are cut down to a name."""
    if isinstance(value, Node):
        name = value.get("title") or value.get("name") or value["id"]
        return Mention(main_label(value.labels), value["id"], name, value.get("year"))
    return [*map(_mentioned, value)] if isinstance(value, list) else value
