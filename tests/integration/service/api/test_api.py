"""The Python API, with PyTorch Geometric and py2neo."""

import json
import subprocess
import sys

import pytest

from collegium.errors import InputError, NotFoundError, NotReadyError
from collegium.service.api import Collegium, Constraints, Policy, Weights, ogm

from support.rows import committee, paper, person, submission

TABLES = {
    "papers": [
        paper("Old", 2019, person("a", "Annex"), person("b")) | {"venue": "Soil"},
        paper("New", None, person("b")) | {"references": ["Old"]},
        paper("Retracted", 2021, person("a")) | {"retracted": True},
    ],
    "venues": [{"name": "Soil", "impact_factor": 2.5, "year": 2024}],
    "institutions": [{"name": "Annex", "parent": "North"}],
    "labs": [{"id": "lab", "name": "Lab", "institution": "North", "members": [person("a")]}],
    "outputs": [
        {"id": "pump", "lab": "lab", "kind": "patent", "title": "A pump"},
        {"id": "Old", "lab": "lab", "kind": "paper", "title": "Old"},
    ],
    "demands": [{"id": "need", "description": "A pump"}],
    "submissions": [submission("s", person("c"))],
    "reviewers": committee("a"),
}


@pytest.fixture
def graph(workspace, tmp_path):
    for kind, rows in TABLES.items():
        (tmp_path / f"{kind}.json").write_text(json.dumps(rows))
    with Collegium(str(workspace.settings.home)) as opened:
        assert opened.load(str(tmp_path), conference="C", year=2025).loaded["papers"] == 3
        assert [step.done for step in opened.build("citations", "authors")] == [True, True]
        yield opened


def pairs(data, source, kind, target):
    edges = data[source, kind, target].edge_index.T
    return [(data.ids[source][start], data.ids[target][end]) for start, end in edges]


def test_results_are_records_and_frames(graph):
    assigned = graph.assign("C", per_paper=1, max_load=1)
    assert [(pair.paper, pair.reviewer) for pair in assigned] == [("s", "a")]
    assert graph.assignments("C") == assigned
    assert assigned.frame()[["paper", "reviewer", "run"]].to_numpy().tolist() == [["s", "a", 1]]

    assert graph.query("lab_portfolio", lab="Lab").frame()["id"].tolist() == ["Old", "pump"]
    assert "experts" in graph.library().frame()["name"].tolist()
    empty = graph.cypher("MATCH (p:Paper {year: $year}) RETURN p.id AS id, p.title", {"year": 1900}).frame()
    assert (len(empty), list(empty)) == (0, ["id", "p.title"])

    change = "MATCH (p:Paper {id: 'New'}) SET p.year = 2020"
    with pytest.raises(InputError, match="writes"):
        graph.cypher(change)
    assert graph.cypher(change, write=True) == []
    assert graph.cypher("MATCH (p:Paper {year: 2020}) RETURN p.id AS id") == [{"id": "New"}]


def test_a_run_keeps_the_options_that_it_was_given(graph):
    pinned, policy = Constraints(forced=(("s", "a"),)), Policy(coauthor_years=1)
    options = {"method": "tfidf", "weights": Weights(bids=0), "constraints": pinned, "policy": policy}
    (pair,) = graph.assign(
        "C", per_paper=2, max_load=1, rules=["institutions"], allow_partial=True, **options
    )
    assert (pair.paper, pair.reviewer) == ("s", "a")
    settings = graph.runs("C")[-1].settings
    assert (settings.affinity.method, settings.affinity.weights.bids) == ("tfidf", 0)
    assert (settings.solver.rules, settings.constraints, settings.policy) == (
        ("institutions",),
        pinned,
        policy,
    )


def test_labels_and_types_become_tensors(graph):
    features = {"Paper": ["year", "citations"], "AUTHORED": ["position"]}
    data = graph.subgraph_of(["Author", "Paper", "Patent"], ["AUTHORED", "CITES"], features=features)
    assert data.ids == {"Author": ["a", "b", "c"], "Paper": ["New", "Old"], "Patent": ["pump"]}
    assert data["Paper"].x.nan_to_num(-1).tolist() == [[-1, 0], [2019, 1]]
    assert pairs(data, "Author", "AUTHORED", "Paper") == [("a", "Old"), ("b", "New"), ("b", "Old")]
    assert data["AUTHORED"].edge_attr.tolist() == [[1], [1], [2]]
    assert pairs(data, "Paper", "CITES", "Paper") == [("New", "Old")]
    assert data.to_homogeneous().num_nodes == 6

    for arguments, features, error, message in [
        ((["Papers"],), {}, NotFoundError, "label Papers"),
        ((["Paper"], ["AUTHORED"]), {}, NotFoundError, "No AUTHORED joins"),
        (("Paper",), {"Paper": "yaer"}, NotFoundError, "Paper.yaer"),
        ((["Paper"],), {"Paper": ["title"]}, InputError, "Paper.title is not a number"),
    ]:
        with pytest.raises(error, match=message):
            graph.subgraph_of(*arguments, features=features)


def test_what_a_query_returns_becomes_tensors(graph):
    data = graph.subgraph(
        """MATCH path = (:Reviewer)-[:IS]->()-[:AUTHORED]->(:Paper {id: $id}), ()-[made:PRODUCED]->(:Patent)
           MATCH (c:Conference) RETURN path, path AS again, {deep: [made]}, c, 1""",
        {"id": "Retracted"},
        features={"Author": ["papers"]},
    )
    assert {kind: pairs(data, *kind) for kind in data.edge_types} == {
        ("Reviewer", "IS", "Author"): [("C/a", "a")],
        ("Author", "AUTHORED", "Paper"): [("a", "Retracted")],
        ("Lab", "PRODUCED", "Output"): [("lab", "pump")],
    }
    assert (data.ids["Conference"], data["Author"].x.tolist()) == (["C"], [[1]])
    with pytest.raises(NotFoundError, match="no node"):
        graph.subgraph("MATCH (p:Paper) RETURN p.id")
    with pytest.raises(InputError, match="writes"):
        graph.subgraph("CREATE (p:Paper) RETURN p")


def test_py2neo_maps_every_node_type(graph):
    graph.assign("C", per_paper=1, max_load=1)
    repository = graph.repository()

    def ids(objects):
        return sorted(node.id for node in objects)

    author, lab = repository.get(ogm.Author, "a"), repository.get(ogm.Lab, "lab")
    assert (author.paper_count, ids(author.coauthors), ids(author.labs)) == (1, ["b"], ["lab"])
    assert {node.id: node.uncounted for node in author.papers} == {"Old": False, "Retracted": True}
    assert (ids(lab.papers), [node.kind for node in lab.outputs]) == (["Old"], ["patent"])
    (north,) = lab.institutions
    assert (ids(north.parts), ids(north.labs)) == (["annex"], ["lab"])
    old = repository.get(ogm.Paper, "Old")
    (venue,) = old.venues
    assert (ids(old.cited_by), [node.impact_factor for node in venue.listings]) == (["New"], [2.5])
    assert repository.get(ogm.Demand, "need").description == "A pump"
    conference = repository.get(ogm.Conference, "C")
    assert (ids(conference.submissions), ids(conference.reviewers)) == (["s"], ["a"])
    assert ids(repository.get(ogm.Reviewer, ("C", "a")).authors) == ["a"]
    assert ids(repository.get(ogm.Run, ("C", 1)).submissions) == ["s"]
    assert repository.get(ogm.Submission, ("Another", "s")) is None

    with pytest.raises(InputError, match=r"\(conference, id\)"):
        repository.get(ogm.Submission, "s")
    for change in (repository.save, repository.delete):
        with pytest.raises(InputError, match="for reading"):
            change(author)
    repository.close()


def test_a_missing_extra_is_named(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "py2neo", None)
    monkeypatch.delitem(sys.modules, ogm.__name__)
    with pytest.raises(NotReadyError, match=r"pip install 'collegium\[py2neo\]'"):
        Collegium(tmp_path).repository()


def test_the_api_imports_no_model_until_it_is_used():
    script = "import sys, collegium.service.api; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"py2neo", "sklearn", "torch"} & set(loaded)
