"""Run a query of the library by its name, or a local user's own."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from neo4j.graph import Node

from collegium import cypher, limits
from collegium.errors import GraphError, InputError, require_choice
from collegium.etl.readers.source import Source, naming
from collegium.graph.analytics.conflicts import reason_of
from collegium.graph.model.kinds import main_label
from collegium.notices import Notice
from collegium.reports.queries import CypherQuery, NodeSummary, QueryResult
from collegium.runtime.decoding import UTF8
from collegium.service.admin import database
from collegium.service.freshness import warn_if_stale
from collegium.service.queries.parameters import bind, parse
from collegium.service.workspace import Workspace

__all__ = ["find", "library", "parse", "read_file", "run", "run_own"]


def library() -> list[CypherQuery]:
    return [parse(cypher.query(path), path.removeprefix("library/")) for path in cypher.names("library")]


def find(name: str) -> CypherQuery:
    known = {query.name: query for query in library()}
    require_choice("library query", key := name.strip().lower().replace("-", "_"), known)
    return known[key]


def read_file(path: Path, encoding: str = UTF8) -> CypherQuery:
    with naming(path):
        if path.stat().st_size > limits.SETTINGS_BYTES:
            raise InputError(Notice("library.file_too_large", most=limits.SETTINGS_BYTES))
        return parse(Source(path, encoding).text(), path.name)


def run(workspace: Workspace, name: str, parameters: Mapping[str, object]) -> QueryResult:
    """Run a query of the library. It takes no Cypher, so its caller can be on the network."""
    query = find(name)
    values = bind(workspace, query, parameters)
    if query.step == "conflicts":
        from collegium.service.reviewers.committee.conflicts import bring_up_to_date

        bring_up_to_date(workspace, str(values["conference"]))
    elif query.step:
        warn_if_stale(workspace, query.step)
    found = workspace.graph.read_text(query.text, values)
    for row in found:
        if notice := row.pop("notice", None):  # a conflict's reason, as a code that any language can word
            row["reason"] = reason_of(row["reason"], notice)
    rows = [{key: _summarised(value) for key, value in row.items()} for row in found]
    return _result(workspace, query, rows)


def run_own(
    workspace: Workspace, query: CypherQuery, parameters: Mapping[str, object], *, write: bool = False
) -> QueryResult:
    """Run a local user's Cypher. Never pass on a network caller's."""
    values = bind(workspace, query, parameters)
    return _result(workspace, query, database.cypher(workspace, query.text, values, write=write))


def _result(workspace: Workspace, query: CypherQuery, rows: list[dict[str, Any]]) -> QueryResult:
    if rows:
        return QueryResult(list(rows[0]), rows)
    # Some statements have no plan, such as one that itself starts with PROFILE.
    with suppress(GraphError):
        columns, _ = workspace.graph.explain(query.text)
        return QueryResult([name for name in columns if name != "notice"], rows)
    return QueryResult([], rows)


def _summarised(value: object) -> object:
    """The library returns whole nodes, which Neo4j Browser draws. Elsewhere they are cut down to a name."""
    if isinstance(value, Node):
        name = value.get("title") or value.get("name") or value["id"]
        return NodeSummary(main_label(value.labels), value["id"], name, value.get("year"))
    return [*map(_summarised, value)] if isinstance(value, list) else value
