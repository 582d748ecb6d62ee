"""After an erasure no file of the home holds the person, however Neo4j had encoded them."""

import string

import pytest

from collegium.errors import NotFoundError, StorageError
from collegium.graph.copying import GraphWriter
from collegium.graph.server import process
from collegium.graph.server.rewriting import spare_server
from collegium.service.admin import database, doctor
from collegium.service.build import building
from collegium.service.data import loading
from collegium.service.data.erase.erasure import erase
from collegium.service.freshness import stale_steps
from collegium.service.workspace import Workspace

from support.api import Api
from support.graphs import assert_equal, snapshot

NAME, ADDRESS = "Mira Quozakes", "quozakes@north.test"
PAPERS = f"""id,title,year,authors
a,Kilns,2020,{NAME}; Cy Tull
b,Bones,2021,欧阳晓岚
"""
REVIEWERS = f"id,name,email\nr1,{NAME},{ADDRESS}\nr2,Una Moss,una@north.test\n"
# Neo4j packs a short text into its record, with five or six bits for a letter.
ALPHABETS = {
    5: f",{string.ascii_lowercase}_.-+@",
    6: f" {string.ascii_uppercase}01234_{string.ascii_lowercase}56789",
}
SCHEMA = "SHOW INDEXES YIELD name, type, labelsOrTypes, properties, state WHERE type <> 'LOOKUP'"


def packed(text, bits):
    """The bytes that the packed text fills, at each bit where it can begin."""
    number = sum(ALPHABETS[bits].index(letter) << bits * at for at, letter in enumerate(text))
    size = len(text) * bits // 8
    return [(number << shift).to_bytes(size + 2, "little")[1:size] for shift in range(8)]


ENCODINGS = {
    "UTF-8": [b"Quozakes", b"quozakes"],
    "UTF-16": ["uozakes".encode("utf-16-le")],
    "Chinese": ["欧阳晓岚".encode(), "欧阳晓岚".encode("utf-16-le")],
    "5 bits": packed(ADDRESS, 5),
    "6 bits": packed(NAME, 6),
}


def encodings_in(home):
    files = [path.read_bytes() for path in home.settings.home.rglob("*") if path.is_file()]
    return {
        name for name, forms in ENCODINGS.items() if any(form in file for form in forms for file in files)
    }


def neo4j_check(home):
    return next(check for check in doctor.examine(home.settings) if check.name == "neo4j")


def test_an_erasure_leaves_no_byte_and_a_full_disk_loses_nothing(new_home, file, monkeypatch):
    loading.load(new_home, [file(PAPERS, "papers.csv")])
    loading.load(new_home, [file(REVIEWERS, "reviewers.csv")], conference="C", year=2024)
    database.cypher(new_home, "CREATE INDEX mine FOR (p:Paper) ON (p.shelf)", write=True)
    database.cypher(new_home, "MATCH (p:Paper) SET p.shelf = date('2020-02-29'), p.marks = []", write=True)
    building.build(new_home, ["citations", "authors"])
    api, indexes = Api.of(new_home), database.cypher(new_home, SCHEMA)
    assert len(api("{ authors { nodes { name } } }")["nodes"]) == 3

    assert not erase(new_home, [ADDRESS, "欧阳晓岚"]).rewritten
    assert encodings_in(new_home) >= ENCODINGS.keys() - {"UTF-16"}
    assert "db rewrite" in neo4j_check(new_home).mend
    (left := process.Server(new_home.settings).import_folder).mkdir(exist_ok=True)
    (left / "1.csv").write_text(NAME)
    add = GraphWriter.add_relationships

    def on_a_full_disk(writer, ties):
        with monkeypatch.context() as patch:
            patch.setattr(process, "RESERVE_BYTES", 1 << 60)
            add(writer, ties)

    with Workspace(new_home.settings.model_copy(update={"rewrite_store": True})) as home:
        with monkeypatch.context() as patch:
            patch.setattr(GraphWriter, "add_relationships", on_a_full_disk)
            with pytest.raises(StorageError, match="disk is full"):
                erase(home, ["Una Moss"])
        assert not spare_server(home.settings).settings.home.exists()
        whole = snapshot(home)
        with pytest.raises(NotFoundError):
            erase(home, ["Una Moss"])

    assert encodings_in(new_home) == set()
    assert api("{ authors { nodes { name } } }")["nodes"] == [{"name": "Cy Tull"}]
    assert_equal(snapshot(new_home), whole)
    assert database.cypher(new_home, SCHEMA) == indexes
    assert (neo4j_check(new_home).status, stale_steps(new_home)) == ("ok", [])
    assert not spare_server(new_home.settings).process()
    loading.undo(new_home, loading.past_loads(new_home)[0].id)
    assert "Paper" not in database.stats(new_home).nodes
