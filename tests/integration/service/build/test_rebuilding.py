"""A build redoes what has changed and gives what a full one would, and answers say when they are stale."""

import json
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner
from starlette.testclient import TestClient

from collegium.answers.reviewers.assignments import RunSettings
from collegium.answers.reviewers.solving import Quotas
from collegium.cli.main import collegium
from collegium.gql.http.app import create_app
from collegium.gql.http.guards import OPEN
from collegium.graph.client import Graph
from collegium.graph.header import mark_changed
from collegium.service.admin import database
from collegium.service.build import building
from collegium.service.data import demo
from collegium.service.data.leftovers import built_steps
from collegium.service.freshness import stale_steps
from collegium.service.journals import ask as journals
from collegium.service.journals.store import open_model
from collegium.service.labs import ask as labs
from collegium.service.labs import editing, outcomes
from collegium.service.labs.demands import suiting_demands
from collegium.service.labs.groups import propose_groups
from collegium.service.reviewers import ask as experts
from collegium.service.reviewers.assignment import assigning
from collegium.service.reviewers.committee import conflicts
from collegium.service.reviewers.store import open_index
from collegium.service.stars import ask as stars
from collegium.service.stars import breaks
from collegium.service.workspace import Workspace
from collegium.tables.records import Demand, Manuscript

from support.rows import committee, paper, person, submission

ANALYTICS = ["citations", "authors"]
MANUSCRIPT = Manuscript.parse(
    {"title": "Glazed pottery kilns", "authors": [person("a1")], "references": ["p1"]}
)
DEMAND = Demand.parse({"id": "d", "description": "Glazed pottery kilns"})


def world(count=40, people=12):
    random = Random(0)
    return [
        {
            "id": f"p{n}",
            "title": random.choice(["Glazed pottery kilns", "Cattle teeth"]) + f" of site{n}",
            "year": 2015 + 8 * n // count,
            "venue": random.choice(["Ceramics", "Bones"]),
            "authors": [person(f"a{m}", f"Place {m % 2}") for m in random.sample(range(people), 3)],
            "references": [f"p{cited}" for cited in random.sample(range(n), min(n, 2))],
        }
        for n in range(count)
    ]


@pytest.fixture
def built(workspace, load):
    load(papers=world(), labs=[{"id": "lab", "name": "Lab", "members": [person("a1"), person("a2")]}])
    editing.add_demand(workspace, DEMAND)
    building.build(workspace)
    return workspace


def redone(workspace, **options):
    steps = building.build(workspace, **options)
    return {step.name: step.detail for step in steps if step.done and step.detail != "up to date"}


def as_a_load(workspace, query):
    """A change with the marks that a load would leave."""
    with workspace.writing() as graph:
        mark_changed(graph, ["papers"])
        graph.write_together([query], {})


def derived(workspace):
    def rounded(values):
        return {name: round(value, 5) if type(value) is float else value for name, value in values.items()}

    nodes = database.cypher(workspace, "MATCH (n:Paper|Author) RETURN properties(n) AS values ORDER BY n.id")
    ties = database.cypher(
        workspace,
        "MATCH (a)-[tie:COAUTHORED|AFFILIATED_WITH]->(b) RETURN a.id, b.id, tie {.*} ORDER BY a.id, b.id",
    )
    return [rounded(row["values"]) for row in nodes], ties


def assert_as_a_full_build(workspace):
    before = derived(workspace)
    assert not any({"stale", "stale_ties"} & node.keys() for node in before[0])
    database.cypher(workspace, "MATCH ()-[tie:COAUTHORED|AFFILIATED_WITH]->() DELETE tie", write=True)
    building.build(workspace, ANALYTICS)
    assert derived(workspace) == before


CHANGES = {
    "renamed": "MATCH (a:Author {id: 'a1'}) SET a.id = 'z1', a.stale = true",
    "merged": """
        MATCH (gone:Author {id: 'a1'}), (kept:Author {id: 'a70'}) SET kept.stale = true
        FOREACH (old IN [(gone)-[old:AUTHORED]->(p) WHERE NOT (kept)-[:AUTHORED]->(p) | [old, p]] |
          FOREACH (p IN [old[1]] | CREATE (kept)-[new:AUTHORED]->(p) SET new = properties(old[0])))
        FOREACH (each IN [(gone)-[:AUTHORED|COAUTHORED]-(each) | each] | SET each.stale = true)
        DETACH DELETE gone""",
    "split": """
        MATCH (a:Author {id: 'a1'})-[old:AUTHORED]->(p) WITH a, old, p LIMIT 1
        CREATE (:Author {id: 'new', stale: true})-[new:AUTHORED]->(p)
        SET new = properties(old), a.stale = true, p.stale = true DELETE old""",
    "author deleted": """
        MATCH (a:Author {id: 'a1'})-[:AUTHORED|COAUTHORED]-(other)
        SET other.stale = true DETACH DELETE a""",
    "paper deleted": "MATCH (p:Paper {id: 'p30'})-[:AUTHORED|CITES]-(n) SET n.stale = true DETACH DELETE p",
}


def test_the_analytics_after_each_small_change_equal_a_full_builds(workspace, load, found):
    papers = world(120, 100)
    load(papers=papers[:-2])
    building.build(workspace, ANALYTICS)
    load(
        papers=[
            *papers[-2:],
            papers[5] | {"year": 2001, "authors": papers[9]["authors"], "references": ["p0"]},
        ]
    )
    for name, query in {"loaded": None, **CHANGES}.items():
        if query:
            victim = min(found("MATCH (a:Author)-[:COAUTHORED]-() WHERE a.papers > 2 RETURN a.id"))[0]
            as_a_load(workspace, query.replace("'a1'", repr(victim)))
        details = redone(workspace, only=ANALYTICS, force=False)
        assert [detail.count(" of ") for detail in details.values()] == [2, 2], name  # as in "of 3 of 120"
        assert_as_a_full_build(workspace)


@pytest.mark.parametrize(
    "query",
    [
        "analytics/derived/papers",
        "analytics/derived/coauthors",
        "analytics/derived/authors",
    ],
)
def test_a_killed_build_loses_no_mark(workspace, load, monkeypatch, query):
    papers, write = world(60, 50), Graph.write

    def killed(graph, name, /, **parameters):
        rows = write(graph, name, **parameters)
        if name == query:
            raise KeyboardInterrupt
        return rows

    load(papers=papers[:-3])
    building.build(workspace, ANALYTICS)
    load(papers=[*papers[-3:], papers[5] | {"authors": papers[9]["authors"]}])
    with monkeypatch.context() as patch:
        patch.setattr("collegium.graph.client.BATCH_ROWS", 4)
        patch.setattr(Graph, "write", killed)
        with pytest.raises(KeyboardInterrupt):
            building.build(workspace)
    building.build(workspace, ANALYTICS, force=False)
    assert_as_a_full_build(workspace)


def test_only_the_steps_whose_inputs_changed_are_run(built, load):
    everything = {*ANALYTICS, "experts", "journals", "stars", "labs"}
    assert set(built_steps(built)) == everything
    assert redone(built) == {}
    load(venues=[{"name": "Bones", "quartile": "Q1"}])
    assert redone(built).keys() == {"journals", "stars"}
    breaks.set_career_breaks(built, "a1", [2017])
    assert redone(built).keys() == {"stars"}
    outcomes.record_outcome(built, "d", "lab", "signed")
    assert redone(built) == {"labs": "the index is up to date; matches for 1 demands"}
    load("C", 2024, submissions=[submission("Pottery", person("a1"))], reviewers=committee("a2"))
    details = redone(built)
    assert details.keys() == {"authors", "conflicts", "journals"}
    assert details["journals"] == "the ranker is up to date; venues for 1 submissions"

    (built.models.folder / "experts.npz").write_bytes(b"cut short")
    assert redone(built).keys() == {"experts"}
    assert redone(built, only=["stars"]).keys() == {"stars"}
    assert redone(built, force=True).keys() == everything | {"conflicts"}
    database.cypher(built, "MATCH (p:Paper {id: 'p1'}) SET p.year = 1990", write=True)
    assert redone(built).keys() == everything | {"conflicts"}
    assert database.cypher(built, "MATCH (a:Author) RETURN min(a.first_year) AS year") == [{"year": 1990}]


def test_another_encoder_is_a_change_and_one_that_is_lacking_is_tried_again(built, tmp_path):
    (empty := tmp_path / "no model").mkdir()
    lacking = dict.fromkeys(("encoder", "multilingual_encoder"), str(empty)) | {"cache": tmp_path}
    built.graph.check()
    with Workspace(built.settings.model_copy(update=lacking)) as other:
        assert stale_steps(other) == []
        assert redone(other).keys() == redone(other).keys() == {"experts", "journals", "labs"}


def test_a_step_run_ahead_of_those_it_rests_on_is_run_again(built, load):
    load(papers=[paper("new", 2022, person("a1")) | {"references": ["p39"]}])
    building.build(built, ["authors", "journals"])
    assert {"authors", "journals"} <= redone(built).keys()
    assert_as_a_full_build(built)


def test_the_models_keep_what_a_small_load_leaves_true(workspace, load, tmp_path):
    demo.generate(tmp_path / "world", papers=1_200)
    rows = (tmp_path / "world/papers.jsonl").read_bytes().splitlines()
    *papers, last = map(json.loads, rows)
    load(papers=papers)
    building.build(workspace)
    load(papers=[last | {"title": "Zymurgy of quokkas"}])
    details = redone(workspace)
    assert "weights learned from 1,199 papers are kept" in details["journals"]
    assert "the trained models are kept" in details["stars"]
    matches = journals.ask(workspace, Manuscript.parse({"title": "Zymurgy of quokkas"}), top=50)
    assert last["id"] in {work.id for match in matches if match.calibrated for work in match.evidence}

    load(papers=[row | {"title": f"More on {row['title']}"} for row in papers[:100]])
    assert "kept" not in redone(workspace, only=["journals"], force=False)["journals"]


def test_revised_indexes_stay_close_to_those_of_a_full_build(workspace, load, tmp_path):
    def answers():
        index, found = open_index(workspace), journals.advise(workspace, asked, top=3)
        words = open_model(workspace).index.words
        rows = [index.by_words(manuscript.title) for manuscript in asked]
        return index.ids, rows, words.papers, [[match.id for match in advice.matches] for advice in found]

    demo.generate(tmp_path / "world", papers=1_300)
    papers = [*map(json.loads, (tmp_path / "world/papers.jsonl").read_bytes().splitlines())]
    asked = [Manuscript.parse({"title": row["title"], "abstract": row["abstract"]}) for row in papers[-60:]]
    load(papers=papers[:1_200])
    building.build(workspace, ["experts", "journals"])
    changed = [
        papers[3] | {"title": "Zymurgy of quokkas"},
        papers[4] | {"retracted": True},
        papers[5] | {"venue": "Quokka Letters"},
    ]
    for rows in (papers[1_200:1_220], changed, [papers[1_220] | {"title": "Of the", "abstract": None}]):
        load(papers=rows)
        assert "are kept" in redone(workspace, only=["experts", "journals"], force=False)["journals"]
    ids, closeness, words, venues = answers()
    building.build(workspace, ["experts", "journals"])
    full_ids, full_closeness, full_words, full_venues = answers()
    assert ids == full_ids
    assert np.allclose(closeness, full_closeness, atol=1e-5)
    assert abs(words - full_words).max() < 1e-5
    assert np.mean([own[0] in full for own, full in zip(venues, full_venues, strict=True)]) >= 0.95

    load(papers=[row | {"venue": "Quokka Letters"} for row in papers[1_220:1_240]])
    assert "kept" not in redone(workspace, only=["journals"], force=False)["journals"]


def test_answers_say_when_they_are_stale(built, load, caplog):
    def said(*arguments):
        """A command's output and its warnings. It runs in this process, which has the models imported."""
        caplog.clear()
        done = CliRunner().invoke(collegium, [f"--home={built.settings.home}", *arguments])
        assert done.exit_code == 0, done.exception
        return done.stdout + caplog.text

    client = TestClient(create_app(built, OPEN), base_url="http://localhost")

    def ask(query):
        return client.post("/graphql", json={"query": query}).json()

    both = '{ labMatches(text: "pottery") { id } ...on Query { best: stars { id } } }'
    assert "stale" not in ask(both).get("extensions", {})
    assert ask("{ stale { step } }") == {"data": {"stale": []}}
    load(venues=[{"name": "Bones", "quartile": "Q1"}])
    assert [(stale["step"], stale["changed"]) for stale in ask(both)["extensions"]["stale"]] == [
        ("stars", ["venues"])
    ]
    assert ask("{ stale { step } }")["data"]["stale"] == [{"step": "journals"}, {"step": "stars"}]
    assert "stale" not in said("labs", "pottery")

    load(papers=[paper("new", 2022, person("a1"))])
    for question in (["journals", "--title"], ["experts", "--title"], ["labs"], ["stars", "--topic"]):
        assert f"built for {question[0]} is stale" in said(*question, "pottery")
    said("build")
    assert "stale" not in said("stars")
    assert "up to date" not in said("build", "--all")


@pytest.mark.parametrize(
    "query",
    [
        "MATCH (n:Paper|Author|Venue|Lab) WHERE n.id <> 'p1' SET n.id = 'other ' + n.id",
        "MATCH (n:Paper|Author|Venue) WHERE n.id =~ '.*[02468]|.*bones' DETACH DELETE n",
        "MATCH (n:Paper|Venue|Lab) DETACH DELETE n",
        "MATCH (n:Author|Institution) DETACH DELETE n",
    ],
    ids=["renamed", "thinned", "no works", "no people"],
)
def test_a_stale_model_outlives_what_it_names(built, load, query):
    load("C", 2024, submissions=[submission("Pottery", person("a1"))])
    built.graph.run_as_typed(query, {}, write=True)
    authors = {row["id"] for row in database.cypher(built, "MATCH (a:Author) RETURN a.id AS id")}
    assert {match.id for match in experts.recommend(built, MANUSCRIPT).experts} <= authors
    assert {match.id for match in stars.ask(built, top=50)} <= authors
    assert stars.cohort_summaries(built)
    assert len(journals.ask(built, MANUSCRIPT)) == 2
    assert len(journals.advise_submissions(built, "C")["Pottery"].matches) == 2
    assert [match.id for match in labs.advise_stored(built, "d")[0].matches] == ["lab"]
    work = labs.ask(built, DEMAND)[0].evidence[0]
    assert [match.id for match in suiting_demands(built, output=work.id)] == ["d"]
    building.build(built)
    assert stale_steps(built) == []


def test_a_forced_build_leaves_no_trace_of_a_deleted_author(workspace, load):
    def traces():
        files = (path for path in (workspace.settings.home / "models").rglob("*") if path.is_file())
        return {path.name for path in files if b"zenobia" in path.read_bytes().lower()}

    team = [{"id": "zenobia", "name": "Zenobia Quill", "affiliations": ["Place 0"]}, person("b", "Place 0")]
    team += [person("c", "Place 0"), person("d", "Place 0")]
    load(papers=[*world(), *(paper(f"Kiln {n}", 2022, *team[: 1 + n]) for n in range(6))])
    building.build(workspace)
    propose_groups(workspace)  # these outlast a build, and are named after a member
    stars.ask(workspace, method="pubrank")
    (workspace.models.folder / ".0123abcd.labs.npz").write_text("zenobia")
    assert {"labs.npz", "stars.npz"} < traces()

    as_a_load(workspace, "MATCH (a:Author {id: 'zenobia'}) DETACH DELETE a")
    building.build(workspace, built_steps(workspace))
    assert traces() == set()
    assert not list(workspace.models.folder.glob("stars/pubrank*"))
    assert "Group of b" in {match.name for match in labs.ask(workspace, DEMAND)}


def test_papers_with_5000_authors_make_no_ties_and_still_show_conflicts(built, load, found):
    crowd = [person(f"m{n}", f"Institute {n % 200}") for n in range(5_000)]
    ties = database.stats(built).relationships["COAUTHORED"]
    load(
        "C",
        2024,
        papers=[
            paper(f"Boson {n}", 2019 + n, *crowd) | {"venue": "Physics", "references": ["Boson 0", "p1"]}
            for n in range(4)
        ],
        labs=[{"id": "cern", "name": "Collider", "members": crowd[:50]}],
        submissions=[submission("Boson decay", person("m4999"), references=["Boson 0"])],
        reviewers=committee("a1", *(f"m{n}" for n in range(100))),
    )
    assert all(step.done for step in building.build(built))
    assert database.stats(built).relationships["COAUTHORED"] == ties
    assert found("MATCH (a:Author {id: 'm7'}) RETURN a.papers, a.citations, a.coauthors") == {(4, 3, 0)}

    barred = {pair.reviewer for pair in conflicts.conflicts(built, "C") if pair.rule == "coauthor"}
    assert barred == {f"m{n}" for n in range(100)}
    assert assigning.assign(built, "C", RunSettings(Quotas(per_paper=1, max_load=1))).number == 1
    manuscript = Manuscript.parse({"title": "Boson decay", "authors": crowd[:20], "references": ["Boson 0"]})
    assert experts.recommend(built, manuscript).experts == []
    best = journals.ask(built, manuscript)[0]
    assert (best.name, best.authors_papers, best.coauthors_papers) == ("Physics", 4, 0)
    star = stars.star(built, "m7")
    assert (star.papers, star.collaborators) == (4, [])
    assert "long_bylines" in {flag.kind for flag in star.flags}
    assert len(stars.ask(built, 2019, top=100)) == 100
    assert labs.ask(built, Demand.parse({"description": "Boson"}))[0].id == "cern"
