"""Every change is an entry of the ledger, and what is stored follows from the entries."""

import json
import threading

import pytest

from collegium.answers.reviewers.assignments import Pin, RunSettings
from collegium.answers.reviewers.policy import Policy
from collegium.answers.reviewers.solving import Quotas
from collegium.errors import BusyError, CollegiumError, InputError
from collegium.service import freshness
from collegium.service.admin import backups, database
from collegium.service.build import building
from collegium.service.data import identity, loading
from collegium.service.labs import editing, outcomes
from collegium.service.reviewers.assignment import assigning, repairing, runs
from collegium.service.reviewers.committee import conferences, conflicts, declaring, links, pins, policies
from collegium.service.stars import breaks, starts
from collegium.service.workspace import RequestWorkspace
from collegium.tables.records import Bid, Conflict, Demand, Lab, Settlement

from support.api import Api
from support.graphs import HISTORY, assert_equal, snapshot
from support.rows import committee, paper, submission

PAPERS = [paper("A", 2019, "Lee, Ann", "Tull, Cy"), paper("B", 2020, "Lee, Adam")]
MARKET = {
    "labs": [{"id": "L", "name": "Clay", "members": "Di Reed"}],
    "demands": [{"id": "D", "description": "Heat"}],
}
MEMBERS = {
    "submissions": [submission("s", "Eve Fox", title="Kiln firing"), submission("t", title="Bone collagen")],
    "reviewers": committee("q", "r"),
}
TIES = {
    "bids": [{"paper": "s", "reviewer": "r", "bid": "yes"}],
    "conflicts": [{"paper": "t", "reviewer": "r"}],
    "outcomes": [{"demand": "D", "lab": "Clay", "status": "contacted", "note": "Called"}],
}
EDITS = {
    "bid": lambda home: declaring.set_bid(home, "C", Bid(paper="s", reviewer="r", bid="conflict")),
    "no bid": lambda home: declaring.set_bid(home, "C", Bid(paper="s", reviewer="r")),
    "conflict": lambda home: declaring.declare_conflict(
        home, "C", Conflict(paper="s", reviewer="q", reason="kin")
    ),
    "no conflict": lambda home: declaring.undeclare(home, "C", "t", "r"),
    "pin": lambda home: pins.set_pins(home, "C", [Pin("t", "q", "forbidden")]),
    "withdrawal": lambda home: conferences.withdraw(home, "C", reviewers=["q"], papers=["t"]),
    "policy": lambda home: conflicts.store_policy(home, "C", Policy(coauthor_years=7)),
    "outcome": lambda home: outcomes.record_outcome(home, "D", "L", "signed", "Contract 17"),
    "no outcome": lambda home: outcomes.record_outcome(home, "D", "L", "none"),
    "career break": lambda home: breaks.set_career_breaks(home, "Tull, Cy", [2020]),
    "career start": lambda home: starts.set_career_start(home, "Tull, Cy", 2001),
    "lab": lambda home: editing.save_lab(home, Lab.parse({"id": "L", "name": "Kiln", "members": "Bo Wu"})),
    "no lab": lambda home: editing.delete_lab(home, "L"),
    "demand": lambda home: editing.add_demand(home, Demand(id="D", description="Cold")),
}
OUTCOME = "MATCH ()-[o:OUTCOME]->() RETURN o.status, o.note"


def state(workspace):
    return snapshot(workspace, but=HISTORY)


@pytest.fixture
def loaded(load):
    return load(papers=PAPERS, **MARKET), load("C", 2024, **MEMBERS), load("C", **TIES)


def test_each_edit_is_one_entry_that_undo_takes_back(workspace, loaded):
    before = state(workspace)
    for name, edit in EDITS.items():
        edit(workspace)
        (entry,) = loading.past_edits(workspace)
        assert state(workspace) != before, name
        assert loading.undo(workspace, entry.id) == entry
        assert_equal(state(workspace), before)
    assert [load.number for load in loading.past_loads(workspace)] == [1, 2, 3]


def test_what_rested_on_an_undone_load_waits_for_its_return(workspace, load, loaded, found):
    for name in ("bid", "conflict", "pin", "withdrawal", "policy", "outcome", "career break", "career start"):
        EDITS[name](workspace)
    links.settle(workspace, "C", [Settlement.parse({"reviewer": "r", "author_id": "none"})])
    before = state(workspace)
    for report in loaded[:2]:
        loading.undo(workspace, report.id)
    assert found("MATCH (n) WHERE NOT n:Ledger RETURN labels(n)[0]") == {
        ("Collegium",),
        ("Conference",),
        ("WaitingConflict",),
    }
    load(papers=PAPERS, **MARKET)
    load("C", 2024, **MEMBERS)
    assert_equal(state(workspace), before)


def test_an_old_file_turns_nothing_back(workspace, load, loaded, found):
    for name in ("bid", "no conflict", "outcome"):
        EDITS[name](workspace)
    before = snapshot(workspace, but={*HISTORY, "loads"})
    load("C", **TIES)
    load("C", **TIES | {"demands": MARKET["demands"]})
    assert_equal(snapshot(workspace, but={*HISTORY, "loads"}), before)
    assert found(OUTCOME) == {("signed", "Contract 17")}
    load("C", bids=[{"paper": "s", "reviewer": "r", "bid": "no"}])
    load("C", **TIES)
    assert found("MATCH ()-[b:BID_ON]->() RETURN b.bid") == {("yes",)}


def test_a_tie_by_name_outlives_a_new_name_and_a_namesake(load, found):
    ann = {"id": "a", "name": "Ann Lee", "email": "ann@north.test"}
    load(**MARKET, outcomes=TIES["outcomes"])
    load(
        "C",
        2024,
        submissions=MEMBERS["submissions"],
        reviewers=[ann],
        bids=[{"paper": "s", "reviewer": "Ann Lee", "bid": "no"}],
        conflicts=[{"paper": "t", "reviewer": ann["email"]}],
    )
    load("C", reviewers=[ann | {"email": "ann@south.test"}, {"id": "b", "name": "Ann Lee"}])
    load(labs=[{"id": "L", "name": "Kiln"}])
    assert found("MATCH (a)-[t:BID_ON|CONFLICTS_WITH|OUTCOME]->(b) RETURN a.id, type(t), b.id") == {
        ("a", "BID_ON", "s"),
        ("a", "CONFLICTS_WITH", "t"),
        ("D", "OUTCOME", "L"),
    }


def test_a_later_outcome_outlives_the_load_of_an_earlier_one(workspace, load, loaded, found):
    load(outcomes=[{"demand": "D", "lab": "L", "status": "declined"}])
    load("C", **TIES)
    assert found(OUTCOME) == {("declined", "Called")}
    loading.undo(workspace, loaded[2].id)
    assert found(OUTCOME) == {("declined", None)}


@pytest.mark.parametrize(
    "delete",
    [EDITS["no lab"], lambda home: home.graph.run_as_typed("MATCH (l:Lab) DETACH DELETE l", {}, write=True)],
    ids=["edit", "Cypher"],
)
def test_a_load_that_brings_a_lab_back_makes_its_answers_stale(workspace, load, found, delete):
    load(**MARKET)
    delete(workspace)
    before = workspace.header.revisions["labs"]
    load(**MARKET)
    assert found("MATCH (l:Lab) RETURN l.name") == {("Clay",)}
    assert (after := workspace.header.revisions)["labs"] != before
    load(**MARKET)
    assert workspace.header.revisions == after


def test_a_career_break_follows_its_person_through_a_merge(workspace, loaded, found):
    breaks.set_career_breaks(workspace, "Lee, Ann", [2021])
    identity.merge(workspace, ["name:lee,ann", "name:lee,adam"])
    assert found("MATCH (a {career_breaks: [2021]})-[:AUTHORED]->(p) RETURN p.id") == {("A",), ("B",)}
    identity.withdraw(workspace, 1)
    assert found("MATCH (a {career_breaks: [2021]})-[:AUTHORED]->(p) RETURN p.id") == {("A",)}


def test_what_another_client_wrote_is_not_folded_away(workspace, load, loaded, found):
    written = """MATCH (s:Submission {id: 's'}), (q:Reviewer {id: 'q'}), (d:Demand)
        CREATE (q)-[:CONFLICTS_WITH {rule: 'declared', reason: 'by Cypher'}]->(s),
               (d)-[:OUTCOME {status: 'signed'}]->(:Lab {id: 'M', name: 'Mill'})"""
    workspace.graph.run_as_typed(written, {}, write=True)
    load("C", reviewers=committee("p"))
    later = load(labs=[{"id": "M", "name": "Other"}])
    loading.undo(workspace, later.id)
    assert ("by Cypher",) in found("MATCH ()-[c:CONFLICTS_WITH]->() RETURN c.reason")
    assert ("Mill", "signed") in found("MATCH ()-[o:OUTCOME]->(l) RETURN l.name, o.status")


@pytest.mark.parametrize(
    "second",
    [
        {"papers": [{"title": "C", "venue": "The Kiln Journal", "issn": "0003-813X", "year": 2024}]},
        {
            "papers": [
                {"title": "C", "venue": "Kiln Review", "issn": "0305-4403", "venue_abbreviations": "KR"}
            ]
        },
        {"venues": [{"name": "Kilns", "other_names": "Kiln Journal; Kiln Review", "impact_factor": 3}]},
        {"venues": [{"name": "Kiln Review", "type": "journal", "issn": "0003-813X", "source": "DOAJ"}]},
    ],
    ids=["an ISSN", "an abbreviation", "that two are one", "a catalogue's row"],
)
def test_a_venue_forgets_what_an_undone_load_taught_it(workspace, load, second):
    load(
        papers=[{"title": "A", "venue": "Kiln Journal", "year": 2019}, {"title": "B", "venue": "Kiln Review"}]
    )
    load(venues=[{"name": "Kiln Journal", "quartile": "Q1"}])
    before = state(workspace)
    loading.undo(workspace, load(**second).id)
    assert_equal(state(workspace), before)


def test_an_author_forgets_what_an_undone_list_of_members_told(workspace, load):
    load(papers=PAPERS)
    before = state(workspace)
    loading.undo(workspace, load(labs=[{"name": "Clay", "members": "Cy Tull <cy@north.test>"}]).id)
    assert_equal(state(workspace), before)


def test_a_submitter_keeps_no_address_from_an_undone_paper(load, workspace, found):
    public = load(papers=[paper("A", 2019, "Eve Fox <eve@north.test>")])
    load("C", 2024, **MEMBERS)
    loading.undo(workspace, public.id)
    assert found("MATCH (a:Author) RETURN a.name, a.email") == {("Eve Fox", None)}


def test_a_failed_assignment_leaves_no_policy_and_no_conflicts_of_it(workspace, load):
    old = paper("A", 2010, {"id": "r", "name": "r"}, {"id": "eve", "name": "Eve Fox"})
    load(papers=[old])
    load(
        "C",
        2024,
        submissions=[submission("s", old["authors"][1], title="Kiln firing")],
        reviewers=committee("r"),
    )
    conflicts.conflicts(workspace, "C")
    before = state(workspace)
    with pytest.raises(CollegiumError):
        assigning.assign(workspace, "C", RunSettings(Quotas(1, 1), policy=Policy(coauthor_years=20)))
    assert_equal(state(workspace), before)
    assert loading.past_edits(workspace) == []


def test_a_failed_repair_withdraws_nobody(workspace, load):
    load("C", 2024, **MEMBERS)
    assigning.assign(workspace, "C", RunSettings(Quotas(1, 1)))
    building.build(workspace, ["conflicts"])
    before = state(workspace)
    with pytest.raises(CollegiumError):
        repairing.repair(workspace, runs.find_run(workspace, "C"), drop=["q"])
    assert_equal(state(workspace), before)
    assert (loading.past_edits(workspace), freshness.stale_steps(workspace)) == ([], [])


def test_a_failed_command_installs_no_rule(workspace, load, command, tmp_path):
    load("C", 2024, **MEMBERS)
    rule = "MATCH (s:Submission), (r:Reviewer) RETURN s.id AS paper, r.id AS reviewer"
    (tmp_path / "all.cypher").write_text(rule)
    command(
        "assign",
        "C",
        "--per-paper",
        1,
        "--max-load",
        1,
        "--conflict-rule",
        "all.cypher",
        home=workspace,
        status=1,
    )
    assert policies.installed_rules(workspace) == {}
    assert database.cypher(workspace, "MATCH ()-[c:CONFLICTS_WITH]->() RETURN c") == []


def test_a_rule_of_another_conference_is_not_replaced(workspace, load, tmp_path):
    for name in ("C", "Other"):
        load(name, 2024, **MEMBERS)
    rule = "MATCH (s:Submission {id: '%s'}), (r:Reviewer) RETURN s.id AS paper, r.id AS reviewer"
    (path := tmp_path / "own.cypher").write_text(rule % "s")
    conflicts.conflicts(workspace, "C", policies.amended(workspace, "C", [str(path)]))
    path.write_text(rule % "t")
    with pytest.raises(InputError, match="in force at C"):
        policies.amended(workspace, "Other", [str(path)])
    policies.amended(workspace, "C", [str(path)])
    assert {found.paper for found in conflicts.conflicts(workspace, "C")} == {"t"}


def test_a_backup_meets_no_write(workspace, loaded, tmp_path, monkeypatch):
    from collegium.service import workspace as workspaces
    from collegium.service.build.matches import store_matches

    write, refused = backups.write_backup, []
    monkeypatch.setattr(workspaces, "WAIT_SECONDS", 0.01)

    def disturb():
        visit = RequestWorkspace(workspace, workspace.caller)
        store_matches(visit, "no such query", [{"id": "D"}], [[]])
        for name, edit in EDITS.items():
            try:
                edit(visit)
            except BusyError:
                refused.append(name)

    def disturbed(*arguments):
        (thread := threading.Thread(target=disturb)).start()
        thread.join()
        write(*arguments)

    monkeypatch.setattr(backups, "write_backup", disturbed)
    backups.back_up(workspace, tmp_path / "backup")
    assert refused == [*EDITS]


def test_edits_are_listed_and_undone_by_command_and_by_graphql(workspace, loaded, command, found):
    EDITS["bid"](workspace)
    EDITS["outcome"](workspace)
    bid, outcome = command("edits", "--json", home=workspace)
    assert (bid["action"], bid["conference"], bid["subjects"]) == ("set bid", "C", ["s / r"])
    assert f"Undid edit {bid['id']}" in command("undo", bid["id"], home=workspace).stdout
    api = Api.of(workspace, "administrator")
    assert api("{ edits { id subjects } }") == [{"id": outcome["id"], "subjects": ["D / L"]}]
    job = api(f"mutation {{ startUndo(load: {json.dumps(outcome['id'])}) {{ id }} }}")
    assert api.ended(job)["status"] == "done"
    assert found(OUTCOME) == {("contacted", "Called")}
    assert Api.of(workspace, "chair", "C").refusal("{ edits { id } }")[0] == "FORBIDDEN"


def test_a_conference_keeps_its_year(workspace, load):
    load("C", 2024, **MEMBERS)
    before = state(workspace)
    with pytest.raises(InputError, match=r"conference of 2024.*another name"):
        load("C", 2025, submissions=[submission("s") | {"title": "Next year's"}])
    assert_equal(state(workspace), before)
    assert len(loading.past_loads(workspace)) == 1


def test_a_load_that_gives_its_conference_nothing_is_refused(workspace, tmp_path):
    (path := tmp_path / "export.ris").write_text("TY  - JOUR\nTI  - Glazes\nER  - \n")
    with pytest.raises(InputError, match="only papers, so nothing was loaded"):
        loading.load(workspace, [path], conference="C", year=2024)
    assert (state(workspace), loading.past_loads(workspace)) == ([], [])
