"""A large first load goes through Neo4j's importer, and must give the graph that any other load gives."""

import json
import os
from pathlib import Path

import pytest

from collegium.errors import BusyError
from collegium.etl.intake import contents
from collegium.etl.write import bulk
from collegium.graph import schema
from collegium.graph.server.importer import is_bare
from collegium.graph.server.process import Server
from collegium.service.admin import database
from collegium.service.data import demo, loading
from collegium.service.workspace import RequestWorkspace

from support.graphs import assert_equal, snapshot

ANN = {
    "name": "Lee, Ann",
    "orcid": "0000-0002-1825-0097",
    "affiliations": ["Dept of Art, Univ Leeds, England"],
}
TITLE = "Glazes of the Song dynasty kilns"
AWKWARD = [
    {
        "id": "p1",
        "title": 'A "quoted", back\\slashed\\',
        "abstract": "Two\nlines\x1f.",
        "authors": [ANN, "王伟"],
    },
    {
        "id": "p2",
        "title": "true",
        "keywords": ["a, b", '"c"', "d\x1fe", "陶瓷"],
        "references": ["p1", "p3", "lost"],
    },
    {"id": "p3", "title": "Withdrawn", "retracted": True, "references": ["p1"], "authors": ["Wang, Wei"]},
    {"id": "p4", "title": "Counted", "year": 2019, "citations_by_year": {"2019": 0, "2020": 3}},
    {
        "id": "p5",
        "title": "Early",
        "year": 2015,
        "references": ["p4"],
        "source_citations": 0,
        "open_access": False,
    },
    {
        "id": "p6",
        "title": "Sherds",
        "type": "dataset",
        "authors": [ANN],
        "byline_cut": True,
        "open_access": True,
    },
    {"title": TITLE, "year": 2020, "venue": "arXiv", "authors": [ANN]},
    {"title": TITLE, "year": 2021, "venue": "Archaeometry", "doi": "10.5555/g", "authors": ["Lee, A."]},
    *({"title": title, "authors": ["Li, Na"]} for title in ("Bronze bells", "Jade discs")),
    {"title": "Another title altogether", "doi": "10.5555/g"},
]
LATE = [{"title": TITLE, "doi": "10.5555/g", "abstract": "From another source.", "source": "crossref"}] * 2
LEDGER = "MATCH (n:Ledger) RETURN n {.*, started: null, state: null} AS node, n:Record, n:Load"
INDEXES = "SHOW INDEXES YIELD name, type, state WHERE type <> 'LOOKUP' RETURN name, state"


def lines(workspace, query):
    return sorted(json.dumps(row, sort_keys=True) for row in database.cypher(workspace, query))


@pytest.fixture
def files(tmp_path):
    demo.generate(folder := tmp_path / "tables", 200)
    rows = [*AWKWARD, *map(json.loads, (folder / "papers.jsonl").read_bytes().splitlines()), *LATE]
    (folder / "papers.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    paths = [folder / f"{name}.jsonl" for name in ("papers", "venues", "labs", "outputs")]
    if real := os.environ.get("COLLEGIUM_TEST_DATA"):
        paths += (Path(real, "formats/papers", name) for name in ("scopus-csv", "ris/scopus.ris", "cnki"))
    return paths


def watch_indexing(home, monkeypatch):
    """An import is indexed in turn with other commands, since two that made one index at once would fail."""
    other, upgrade, waited = RequestWorkspace(home, home.caller), schema.upgrade, []

    def watched(graph):
        with pytest.raises(BusyError), other.turn("upgrade"):
            pass
        waited.append(True)
        upgrade(graph)

    monkeypatch.setattr(schema, "upgrade", watched)
    return waited


def test_the_importer_gives_the_graph_that_transactions_give(
    workspace, new_home, files, tmp_path, monkeypatch
):
    expected = loading.load(workspace, files, rejected=tmp_path / "rejected")
    assert is_bare(new_home.graph)
    assert not is_bare(workspace.graph)
    identity, first_process = new_home.models.folder, Server(new_home.settings).process()

    monkeypatch.setattr(bulk, "FEWEST_PAPERS", 50)
    monkeypatch.setattr(bulk, "PAPERS_AT_ONCE", 70)
    monkeypatch.setattr(bulk, "MENTIONS_AT_ONCE", 30)
    monkeypatch.setattr(contents, "PAPERS_IN_MEMORY", 100)
    waited = watch_indexing(new_home, monkeypatch)
    assert loading.load(new_home, files, rejected=tmp_path / "rejected") == expected
    assert waited == [True]

    assert Server(new_home.settings).process() != first_process
    assert new_home.models.folder == identity
    assert_equal(snapshot(new_home), snapshot(workspace))
    for query in (LEDGER, INDEXES):
        assert_equal(lines(new_home, query), lines(workspace, query))
    assert not [*Server(new_home.settings).folder.glob("importing/*")]

    monkeypatch.undo()
    assert loading.load(new_home, files).papers.known == expected.loaded["papers"]
    assert_equal(snapshot(new_home), snapshot(workspace))


def test_a_start_finishes_a_change_of_stores_that_was_killed(new_home):
    server = Server(new_home.settings)
    for place, text in {
        "data/databases": "new",
        "data/transactions": "old",
        "incoming/transactions": "new",
    }.items():
        (folder := server.folder / place / "neo4j").mkdir(parents=True)
        (folder / text).touch()
    server._take_incoming_store()
    assert [path.name for path in server.folder.glob("*/*/neo4j/*")] == ["new", "new"]
    assert not (server.folder / "incoming").exists()
