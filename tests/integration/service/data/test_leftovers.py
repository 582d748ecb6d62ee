"""Nothing that was made from a text outlasts it."""

import sqlite3
from contextlib import closing

import pytest

from collegium.answers.reviewers.assignments import RunSettings
from collegium.answers.reviewers.solving import Quotas
from collegium.errors import NotReadyError
from collegium.ml.encoding import Encoder
from collegium.service.admin import database
from collegium.service.build import building
from collegium.service.data import loading
from collegium.service.journals import ask as journals
from collegium.service.labs import ask as labs
from collegium.service.labs import editing
from collegium.service.labs.ask import advise_stored
from collegium.service.labs.groups import propose_groups
from collegium.service.reviewers.affinity import affinity
from collegium.service.reviewers.assignment.assigning import assign
from collegium.service.workspace import Workspace
from collegium.tables.records import Demand, Lab, Manuscript

from support.rows import committee, paper, person, submission

PAPERS = [
    paper(f"{topic} {year}", year, person(name)) | {"venue": topic}
    for topic, name in (("pottery kiln", "ann"), ("cattle bone", "bo"))
    for year in (2019, 2020)
]
LABS = [{"id": "L", "name": "Kiln Lab", "members": [person("ann")]}]
SECRET = paper("Zyzzyva pottery kiln", 2021, person("ann"), person("cy")) | {"venue": "pottery kiln"}


@pytest.fixture
def encoding(workspace, tiny_model, tmp_path):
    """The same home, with an encoder. Neo4j's jars are in the usual cache, so it is started first."""
    assert workspace.graph
    models = {"encoder": tiny_model, "multilingual_encoder": tiny_model, "cache": tmp_path / "cache"}
    with Workspace(workspace.settings.model_copy(update=models | {"device": "cpu"})) as home:
        yield home


def vectors(folder):
    found = set()
    for path in folder.rglob("vectors.sqlite"):
        with closing(sqlite3.connect(path)) as cache:
            found |= {vector for (vector,) in cache.execute("SELECT vector FROM vectors")}
    return found


def quoting(workspace):
    files = [path for path in workspace.models.folder.rglob("*") if path.is_file()]
    ties = database.cypher(workspace, "MATCH ()-[r]->() RETURN type(r) AS type, properties(r)")
    return {path.name for path in files if b"zyzzyva" in path.read_bytes().lower()} | {
        row["type"] for row in ties if "zyzzyva" in str(row).lower()
    }


def test_vectors_of_submissions_and_demands_stay_in_the_home_and_go_with_them(encoding, load, tiny_model):
    home, cache = encoding.settings.home / "vectors", encoding.settings.cache
    load(papers=PAPERS, labs=LABS)
    building.build(encoding, ["labs"])
    public = vectors(cache)
    demands = [{"id": "D", "description": "clay firing; sheep diet"}, {"id": "E", "description": "herd"}]
    asked = load(demands=demands)
    sent = load("C", 2021, submissions=[submission("glaze sherd", "Di Reed")], reviewers=committee("ann"))
    advise_stored(encoding)
    assign(encoding, "C", RunSettings(Quotas(per_paper=1, max_load=1)))
    labs.ask(encoding, Demand.parse({"description": "collagen glaze"}))
    affinity(encoding, [Manuscript.typed("bone clay")], {"ann": [Manuscript.typed(PAPERS[0]["title"])]})
    confidential = vectors(home)
    assert vectors(cache) == public
    assert len(confidential) == 5  # two demands, two needs and the submission

    editing.delete_demand(encoding, "D")
    assert len(vectors(home)) == 2
    loading.undo(encoding, sent.id, force=True)
    assert len(vectors(home)) == 1
    assert not Encoder(encoding.settings, tiny_model, confidential=True).lacking(["herd"])
    loading.undo(encoding, asked.id)
    (file,) = home.rglob("vectors.sqlite")
    assert [vector for vector in confidential if vector in file.read_bytes()] == []


def test_nothing_quotes_an_undone_load_and_the_answers_go_on(workspace, load):
    load(
        "C",
        2021,
        papers=PAPERS,
        labs=LABS,
        submissions=[submission("s", person("cy"))],
        reviewers=committee("ann"),
    )
    mistake = load(papers=[SECRET])
    building.build(workspace)
    assert {"labs.npz", "journals.npz", "experts.npz", "CONFLICTS_WITH"} <= quoting(workspace)
    loading.undo(workspace, mistake.id)
    assert quoting(workspace) == set()
    assert labs.ask(workspace, Demand.parse({"description": "pottery kiln"}))[0].id == "L"
    assert journals.ask(workspace, Manuscript.typed("pottery kiln"))[0].name == "pottery kiln"


def test_a_model_that_never_read_the_load_stays(workspace, load):
    load(papers=PAPERS, labs=LABS)
    demands = load(demands=[{"id": "D", "description": "kiln"}])
    building.build(workspace)
    before = {path: path.stat().st_mtime_ns for path in workspace.models.folder.glob("*.npz")}
    loading.undo(workspace, load(papers=[SECRET]).id)
    loading.undo(workspace, demands.id)
    assert len(before) >= 3
    assert {path: path.stat().st_mtime_ns for path in before} == before


def test_an_index_of_groups_goes_even_if_the_new_build_is_stopped(workspace, load, monkeypatch):
    team = [person(name, "North University") for name in ("ann", "bo", "cy")]
    load(papers=[paper(f"Kiln {year}", year, *team) for year in (2019, 2020, 2021)])
    building.build(workspace)
    mistake = load(papers=[SECRET])
    propose_groups(workspace)
    assert "labs.npz" in quoting(workspace)
    monkeypatch.setattr(building, "build", lambda *_, **__: exit())
    with pytest.raises(SystemExit):
        loading.undo(workspace, mistake.id)
    assert quoting(workspace) == set()
    with pytest.raises(NotReadyError, match="collegium build"):
        labs.ask(workspace, Demand.parse({"description": "kiln"}))


def test_no_model_quotes_a_lab_after_its_edit_was_undone(workspace, load):
    load(papers=PAPERS, labs=LABS)
    editing.save_lab(workspace, Lab.parse(LABS[0] | {"description": "Zyzzyva glazes"}))
    building.build(workspace, ["labs"])
    assert quoting(workspace) == {"labs.npz"}
    loading.undo(workspace, loading.past_edits(workspace)[-1].id)
    assert quoting(workspace) == set()
