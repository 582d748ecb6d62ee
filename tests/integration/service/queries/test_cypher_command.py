"""The command `cypher`, and queries that a user types."""

import csv

import pytest

from collegium.errors import GraphError, InputError
from collegium.service import queries
from collegium.service.build import building

from support.rows import paper


def test_the_command_runs_a_query_by_name(command, workspace, load, tmp_path):
    load(papers=[paper("=Rice 2025", 2020, {"id": "123", "name": "@Ann Lee"})])
    building.build(workspace, ["citations", "authors"])
    asked = ("cypher", "experts", "--param", "topic=2025")
    (row,) = command(*asked, "--json", home=workspace)
    assert row["evidence"] == [{"label": "Paper", "id": "=Rice 2025", "name": "=Rice 2025", "year": 2020}]
    assert "=Rice 2025 (2020)" in command(*asked, home=workspace).stdout

    def written(*arguments):
        command(*arguments, "--out", "out.csv", home=workspace)
        return list(csv.reader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()))

    cells = ["123", "'@Ann Lee", "", "1.0", "1", "0", "2020", "'=Rice 2025 (2020)"]
    assert written(*asked) == [list(row), cells]
    assert written(*asked, "--param", "since=2021") == [list(row)]
    assert written("cypher", "RETURN -1.5 AS a, {b: [1]} AS b") == [["a", "b"], ["-1.5", '{"b": [1]}']]


def test_the_command_runs_a_file(command, workspace, tmp_path):
    text = "// $id (text)\r\nRETURN $id AS id, $n + 1 AS n, '水稻' + $long AS word;\r\n"
    (tmp_path / "q.cypher").write_bytes(text.encode("gb18030"))
    asked = ("cypher", "--file", "q.cypher", "--param", "id=123", "--param", "n=1", f"--param=long={2**63}")
    assert "--encoding" in command(*asked, status=1).stderr
    assert command(*asked, "--encoding", "gb18030", "--json", home=workspace) == [
        {"id": "123", "n": 2, "word": f"水稻{2**63}"}
    ]
    assert "--file q.cypher" in command("cypher", "q.cypher", status=2).stderr


def test_the_list_needs_no_graph(command, tmp_path):
    assert [query["name"] for query in command("cypher", "--json")] == [
        query.name for query in queries.library()
    ]
    assert not (tmp_path / "unused").exists()


def test_faults_of_a_typed_query(workspace, tmp_path):
    query = queries.parse("RETURN $a, $`b c`")
    with pytest.raises(GraphError, match=r"parameter.*b c"):
        queries.run_own(workspace, query, {"a": 1})
    with pytest.raises(InputError, match="no parameter 'd'"):
        queries.run_own(workspace, query, {"a": 1, "b c": 2, "d": 3})
    for text, message in {"// Only this\n": "no Cypher to run", "x" * 1_000_001: "over 1,000,000"}.items():
        (tmp_path / "q.cypher").write_text(text)
        with pytest.raises(InputError, match=f"q.cypher: .*{message}"):
            queries.read_file(tmp_path / "q.cypher")
