import re

import pytest

from collegium import cypher
from collegium.errors import FormatVersionError, GraphError
from collegium.graph import schema

LATEST = max(schema.shipped_migrations())


def test_every_query_compiles_and_explains_its_parameters(workspace):
    for name in cypher.names():
        text = cypher.query(name)
        comments = "".join(re.findall(r"//.*", text))
        assert text.startswith("// "), name
        assert set(re.findall(r"\$\w+", text)) == set(re.findall(r"\$\w+", comments)), name
        for statement in cypher.statements(name):
            workspace.graph.run_as_typed(f"EXPLAIN {statement}", {}, write=True)


def test_ids_are_unique_and_dois_are_not(workspace, found):
    workspace.graph.write_together(["CREATE (:Paper {id: 'a', doi: 'x'}), (:Paper {id: 'b', doi: 'x'})"], {})
    with pytest.raises(GraphError, match="already exists"):
        workspace.graph.write_together(["CREATE (:Paper {id: 'a'})"], {})
    assert found("MATCH (p:Paper {doi: 'x'}) RETURN p.id") == {("a",), ("b",)}


def test_migrations_run_once_and_in_order(workspace, load, found):
    load(papers=[{"title": "A"}])
    later = schema.shipped_migrations() | {
        LATEST + 2: ["MATCH (p:Paper) SET p.title = p.title + '2'"],
        LATEST + 1: ["MATCH (p:Paper) SET p.title = p.title + '1'"],
    }
    schema.upgrade(workspace.graph, later)
    schema.upgrade(workspace.graph, later)
    assert found("MATCH (p:Paper) RETURN p.title") == {("A12",)}
    assert workspace.header.format_version == LATEST + 2


def test_a_failed_migration_changes_nothing(workspace, load, found):
    load(papers=[{"title": "A"}])
    broken = schema.shipped_migrations() | {LATEST + 1: ["MATCH (p:Paper) SET p.title = 'B'", "RETURN 1 / 0"]}
    with pytest.raises(GraphError):
        schema.upgrade(workspace.graph, broken)
    assert found("MATCH (p:Paper) RETURN p.title") == {("A",)}
    assert workspace.header.format_version == LATEST


def test_a_newer_graph_is_refused_untouched(workspace, found, command):
    workspace.graph.write("meta/set_version", version=LATEST + 1)
    with pytest.raises(FormatVersionError):
        schema.upgrade(workspace.graph)
    refused = command("cypher", "CREATE (:Paper)", "--write", home=workspace, status=1)
    assert "Upgrade Collegium" in refused.stderr
    assert found("MATCH (n) RETURN n.format_version") == {(LATEST + 1,)}
