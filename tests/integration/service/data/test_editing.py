import pytest

from collegium.answers.reviewers.assignments import Pin, RunSettings
from collegium.answers.reviewers.solving import Constraints, Quotas
from collegium.errors import InputError
from collegium.service.data import loading
from collegium.service.reviewers.assignment import assigning, repairing, runs
from collegium.service.reviewers.committee import pins

from support.api import Api

LAB = "{ name region institution { name } members { nodes { name } } outputs { totalCount } }"


@pytest.fixture
def api(workspace):
    return Api.of(workspace)


@pytest.fixture
def conference(load):
    load(
        "C",
        2024,
        submissions=[{"id": "1", "title": "Kilns", "authors": "Cy Ng"}, {"id": "2", "title": "Bones"}],
        reviewers=[{"id": "a", "name": "Ann", "areas": "Kilns"}, {"id": "b", "name": "Bo", "areas": "Bones"}],
    )


def test_a_lab_is_replaced_and_no_undo_brings_the_old_one_back(workspace, load, api, found):
    old = {
        "id": "L",
        "name": "Clay",
        "region": "North",
        "institution": "North University",
        "members": "Ann Lee",
    }
    first = load(
        labs=[old, {"id": "M", "name": "Bone"}], outputs=[{"lab": "Bone", "kind": "project", "title": "Dig"}]
    )
    other = load(labs=[{"id": "N", "name": "Other"}])
    saved = api(f'mutation {{ saveLab(id: "L", name: "陶瓷", members: {{name: "Bo Wu"}}) {LAB} }}')
    assert saved == {
        "name": "陶瓷",
        "region": None,
        "institution": None,
        "members": {"nodes": [{"name": "Bo Wu"}]},
        "outputs": {"totalCount": 0},
    }
    assert api('mutation { deleteLab(id: "M") }') == "M"
    for key in (other, first):
        loading.undo(workspace, key.id)
        assert api(f"{{ labs {{ nodes {LAB} }} }}") == {"nodes": [saved]}
        assert found("MATCH (n:Author|Output) RETURN n.name") == {("Bo Wu",)}
    assert api.refusal('mutation { deleteLab(id: "M") }')[0] == "NOT_FOUND"


def test_a_demand_is_replaced_and_deleted_without_a_trace(load, api, found):
    load(
        labs=[{"id": "L", "name": "Clay"}],
        demands=[{"id": key, "description": f"secret {key}", "company": "Acme"} for key in "de"],
        outcomes=[{"demand": "e", "lab": "L", "status": "signed", "note": "secret"}],
    )
    api('mutation { addDemand(id: "d", description: "glaze") }')
    api('mutation { recordOutcome(demand: "d", lab: "L", status: "contacted") { lab } }')
    assert api('mutation { deleteDemand(id: "e") }') == "e"
    assert api("{ demands { nodes { description company outcomes { edges { tie { status } } } } } }")[
        "nodes"
    ] == [
        {"description": "glaze", "company": None, "outcomes": {"edges": [{"tie": {"status": "contacted"}}]}}
    ]
    api('mutation { deleteDemand(id: "d") }')
    assert "secret" not in str(found("MATCH (n:Rows) RETURN n.data"))
    assert api("{ edits { id } }") == []


def test_bids_and_conflicts_are_set_and_removed(conference, api):
    bid = """mutation ($bid: String) { setBid(conference: "C", paper: 1, reviewer: "ann", bid: $bid) {
        bids { edges { node { id } tie { value } } } } }"""
    assert api(bid, bid="Maybe")["bids"]["edges"] == [{"node": {"id": "a"}, "tie": {"value": 0.4}}]
    assert "is not a number" in api.refusal(bid, bid="perhaps so")[1]
    assert api(bid, bid=None)["bids"]["edges"] == []
    declare = """mutation ($paper: ID!) {
        declareConflict(conference: "C", paper: $paper, reviewer: "b", reason: "亲属") {
            reviewer reason } }"""
    assert api(declare, paper="2") == [{"reviewer": "b", "reason": "亲属"}]
    assert api.refusal(declare, paper="9")[0] == "NOT_FOUND"


def test_pins_hold_for_every_run_until_they_are_freed(workspace, conference, api, command, caplog):
    def assigned(**pairs):
        run = assigning.assign(workspace, "C", RunSettings(Quotas(1, 1), constraints=Constraints(**pairs)))
        return [pair.reviewer for pair in runs.assignments(workspace, run)]

    def decide(decision):
        change = 'mutation ($p: PinInput!) { setPins(conference: "C", pins: [$p]) { reviewer decision } }'
        return api(change, p={"paper": "1", "reviewer": "Bo", "decision": decision})

    assert assigned() == ["a", "b"]
    assert decide("pinned") == [{"reviewer": "b", "decision": "pinned"}]
    assert repairing.repair(workspace, runs.find_run(workspace, "C")).kept == 0
    assert (assigned(), assigned(forbidden=(("1", "b"),))) == (["b", "a"], ["a", "b"])
    assert (decide("free"), assigned()) == ([], ["a", "b"])
    assert command("pins", "C", "--forbid", "1", "a", "--json", home=workspace)[0]["decision"] == "forbidden"
    assert assigned() == ["b", "a"]

    pins.set_pins(workspace, "C", [Pin("1", "a", "pinned")])
    api('mutation { declareConflict(conference: "C", paper: 1, reviewer: "a") { rule } }')
    assert (assigned(), "pinned pairs are left out" in caplog.text) == (["b", "a"], True)
    with pytest.raises(InputError, match="cannot have a conflict"):
        pins.set_pins(workspace, "C", [Pin("1", "a", "pinned")])
    with pytest.raises(InputError, match="both pinned and free"):
        pins.set_pins(workspace, "C", [Pin("2", "a", "pinned"), Pin("2", "Ann", "free")])


def test_identity_is_settled(load, api):
    load(papers=[{"id": key, "title": f"On {name}", "authors": name} for key, name in ("1A", "2B")])
    ids = [node["id"] for node in api("{ authors { nodes { id } } }")["nodes"]]
    merged = api(
        "mutation ($ids: [ID!]!) { merge(ids: $ids) { ... on Author { id papers { totalCount } } } }", ids=ids
    )
    assert merged["papers"] == {"totalCount": 2}
    for key in ids:
        assert api("query ($k: String!) { lookup(key: $k) { ... on Author { id } } }", k=key) == [
            {"id": merged["id"]}
        ]
    (decision,) = api("{ decisions { number } }")
    assert api("mutation ($n: Int!) { undoDecision(number: $n) { number } }", n=decision["number"]) == []
    assert api("{ authors { totalCount } }") == {"totalCount": 2}


def test_a_split_gives_what_stays_and_then_the_namesake(load, api):
    load(
        papers=[
            {"id": key, "title": title, "authors": "Mira Oakes", "venue": "Kilns"}
            for key, title in ("1A", "2B")
        ]
    )
    (author,) = api("{ authors { nodes { id } } }")["nodes"]
    split = 'mutation ($id: ID!) { split(id: $id, off: "2") { ... on Author { papers { nodes { id } } } } }'
    assert [node["papers"]["nodes"] for node in api(split, id=author["id"])] == [[{"id": "1"}], [{"id": "2"}]]


def test_a_run_is_made_again_by_a_job(api, conference):
    api('mutation { assign(conference: "C", perPaper: 1, maxLoad: 1) { settings } }')
    assert api.ended(api('mutation { startRerun(conference: "C") { id } }'))["status"] == "done"
    assert api('{ compare(conference: "C", first: 1, second: 2) { kept } }') == {"kept": 2}
