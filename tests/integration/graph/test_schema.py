import re
from uuid import UUID

import pytest

from collegium import cypher
from collegium.errors import FormatVersionError, GraphError
from collegium.graph import schema

LATEST = schema.FORMAT


def running(*statements):
    return lambda graph: graph.write_together(statements, {})


def test_every_query_compiles_and_explains_its_parameters(workspace):
    for name in cypher.names():
        text = cypher.query(name)
        comments = "".join(re.findall(r"//.*", text))
        assert text.startswith("// "), name
        assert set(re.findall(r"\$\w+", text)) == set(re.findall(r"\$\w+", comments)), name
        workspace.graph.run_as_typed(f"EXPLAIN {text}", {}, write=True)


def test_ids_are_unique_and_dois_are_not(workspace, found):
    workspace.graph.write_together(["CREATE (:Paper {id: 'a', doi: 'x'}), (:Paper {id: 'b', doi: 'x'})"], {})
    with pytest.raises(GraphError, match="already exists"):
        workspace.graph.write_together(["CREATE (:Paper {id: 'a'})"], {})
    assert found("MATCH (p:Paper {doi: 'x'}) RETURN p.id") == {("a",), ("b",)}


def test_migrations_run_once_and_in_order(workspace, load, found):
    load(papers=[{"title": "A"}])
    later = {
        LATEST + 2: running("MATCH (p:Paper) SET p.title = p.title + '2'"),
        LATEST + 1: running("MATCH (p:Paper) SET p.title = p.title + '1'"),
    }
    schema.upgrade(workspace.graph, later)
    schema.upgrade(workspace.graph, later)
    assert found("MATCH (p:Paper) RETURN p.title") == {("A12",)}
    assert workspace.header.format_version == LATEST + 2


def test_a_failed_migration_changes_nothing(workspace, load, found):
    load(papers=[{"title": "A"}])
    broken = {LATEST + 1: running("MATCH (p:Paper) SET p.title = 'B'", "RETURN 1 / 0")}
    with pytest.raises(GraphError):
        schema.upgrade(workspace.graph, broken)
    assert found("MATCH (p:Paper) RETURN p.title") == {("A",)}
    assert workspace.header.format_version == LATEST


def test_a_new_graph_needs_no_migration(workspace):
    workspace.graph.run_as_typed("MATCH (n) DETACH DELETE n", {}, write=True)
    schema.upgrade(workspace.graph, {LATEST + 1: running("RETURN 1 / 0")})
    assert workspace.header.format_version == LATEST + 1
    assert UUID(workspace.header.id)


@pytest.mark.parametrize(("version", "advice"), [(4, "new home"), (LATEST + 1, "Upgrade Collegium")])
def test_an_unreleased_or_newer_graph_is_refused_untouched(workspace, found, command, version, advice):
    workspace.graph.write("meta/set_version", version=version)
    with pytest.raises(FormatVersionError):
        schema.upgrade(workspace.graph)
    refused = command("cypher", "CREATE (:Paper)", "--write", home=workspace, status=1)
    assert advice in refused.stderr
    assert found("MATCH (n) RETURN n.format_version") == {(version,)}
