from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from collegium.answers.reviewers.assignments import Pin
from collegium.errors import InputError, NotFoundError
from collegium.service import queries
from collegium.service import workspace as workspaces
from collegium.service.data import loading
from collegium.service.data.erase import erasure
from collegium.service.reviewers.committee import conflicts, declaring, links, pins, waivers
from collegium.tables.records import Conflict, Settlement

from support.api import Api
from support.graphs import assert_equal, snapshot
from support.rows import committee, paper, person, submission

MEMBERS = {
    "submissions": [
        submission("1", person("Una Lark", "North University"), title="Counting swifts"),
        submission("2", person("Vic Marsh"), title="Mending nets"),
    ],
    "reviewers": [
        *committee("Ben Ivory", affiliation="North University"),
        *committee("Cleo Jarrow", "Vic Marsh"),
    ],
}
BEN, OWN = ("1", "Ben Ivory"), ("2", "Vic Marsh")


@pytest.fixture
def barred(workspace, load):
    load("C", 2026, **MEMBERS)
    return lambda: {conflict.pair for conflict in conflicts.conflicts(workspace, "C")}


def test_a_waived_pair_can_be_forced_until_the_waiver_is_taken_back(workspace, barred, load, command):
    assign = ["assign", "C", "--per-paper", 1, "--max-load", 2, "--force", *BEN]
    assert "--waive" in command(*assign, home=workspace, status=1).stderr
    assert "--reason" in command("conflicts", "C", "--waive", *BEN, home=workspace, status=1).stderr
    shown = command("conflicts", "C", "--waive", *BEN, "--reason", "Two places", home=workspace).stdout
    assert "Two places" in shown
    assert "Pairs in conflict: 1. Waived: 1." in shown
    assert "wrote this submission" not in shown
    load("C", **MEMBERS)
    assert BEN in {(row["paper"], row["reviewer"]) for row in command(*assign, "--json", home=workspace)}
    (waiver,) = command("conflicts", "C", "--waivers", "--json", home=workspace)
    assert (waiver["reason"], waiver["remaining"]) == ("Two places", [])
    assert waiver["cleared"] == ["shares North University with Una Lark (reviewer in 2026, author in 2026)"]
    command("conflicts", "C", "--unwaive", *BEN, home=workspace)
    assert barred() == {BEN, OWN}


def test_undo_restores_the_stored_conflict_at_once(workspace, barred):
    barred()
    before = snapshot(workspace)
    waivers.waive(workspace, "C", [BEN], "Two places")
    assert barred() == {OWN}
    loading.undo(workspace, loading.past_edits(workspace)[0].id)
    assert_equal(snapshot(workspace), before)


def test_a_conflict_that_comes_to_light_later_is_not_covered(workspace, barred, load, caplog):
    waivers.waive(workspace, "C", [BEN], "Two places")
    load(papers=[paper("Joint", 2025, person("Una Lark"), person("Ben Ivory"))])
    assert BEN in barred()
    assert "These waived pairs have another conflict" in caplog.text
    assert waivers.list_waivers(workspace, "C")[0].remaining == ["wrote with Una Lark: Joint (2025)"]
    waivers.waive(workspace, "C", [BEN], "A consortium's paper")
    assert pins.set_pins(workspace, "C", [Pin(*BEN, "pinned")])


def test_a_declared_conflict_can_be_waived_and_declared_again(workspace, barred, load):
    pair = ("1", "Cleo Jarrow")
    declared = [{"paper": pair[0], "reviewer": pair[1]}]
    load("C", conflicts=declared)
    waivers.waive(workspace, "C", [pair], "A slip")
    load("C", conflicts=declared)
    assert pair not in barred()
    declaring.declare_conflict(workspace, "C", Conflict.parse(declared[0]))
    assert pair in barred()
    assert waivers.list_waivers(workspace, "C") == []


def test_one_refused_pair_leaves_all_as_they_were(workspace, barred):
    with pytest.raises(InputError, match="Submission 2 is Vic Marsh's own paper"):
        waivers.waive(workspace, "C", [BEN, OWN], "No harm")
    with pytest.raises(NotFoundError, match="no reviewers known as"):
        waivers.waive(workspace, "C", [BEN, ("1", "Nobody")], "No harm")
    with pytest.raises(NotFoundError, match="no waiver"):
        waivers.unwaive(workspace, "C", [BEN])
    assert barred() == {BEN, OWN}


def test_a_waiver_of_a_free_pair_does_not_cover_its_later_conflict(workspace, barred, load, caplog):
    waivers.waive(workspace, "C", [("2", "Ben Ivory")], "They never met")
    assert "clears nothing" in caplog.text
    load(papers=[paper("Joint", 2025, person("Vic Marsh"), person("Ben Ivory"))])
    assert ("2", "Ben Ivory") in barred()


def test_a_namesakes_paper_is_waived_only_while_the_reviewer_is_settled(workspace, barred, load):
    load(
        "C",
        submissions=[submission("3", "Li Liu (Lanzhou University)")],
        reviewers=[{"id": "li", "name": "Li Liu", "affiliation": "Stanford University"}],
    )
    with pytest.raises(InputError, match=r"may be Li Liu's own paper.*settle who the reviewer is"):
        waivers.waive(workspace, "C", [("3", "li")], "A namesake")
    links.settle(workspace, "C", [Settlement.parse({"reviewer": "li", "author_id": "none"})])
    waivers.waive(workspace, "C", [("3", "li")], "A namesake")
    assert ("3", "li") not in barred()
    links.settle(workspace, "C", [Settlement.parse({"reviewer": "li", "author_id": "auto"})])
    assert ("3", "li") in barred()


def test_a_waiver_holds_for_every_listing_of_the_reviewer(workspace, barred, load):
    waivers.waive(workspace, "C", [BEN], "Two places")
    load("C", reviewers=[{"id": "again", "name": "Ben Ivory", "affiliation": "North University"}])
    assert barred() == {OWN}
    waivers.unwaive(workspace, "C", [("1", "again")])
    assert barred() == {OWN, BEN, ("1", "again")}


def test_erasure_reaches_a_waiver(workspace, barred):
    waivers.waive(workspace, "C", [BEN], "Una Lark has left")
    erasure.erase(workspace, ["Una Lark"])
    assert "Lark" not in str(snapshot(workspace))
    waivers.waive(workspace, "C", [BEN], "Una Lark has left, as was said")
    assert "Lark" not in str(snapshot(workspace))


def test_the_paths_of_conflicts_are_current_without_a_build(workspace, barred, load, caplog):
    def paths():
        caplog.clear()
        rows = queries.run(workspace, "conflicts", {"conference": "C"}).rows
        assert not caplog.text
        return {(row["paper"], row["reviewer"]) for row in rows}

    assert paths() == {BEN, OWN}
    load(papers=[paper("Joint", 2025, person("Una Lark"), person("Cleo Jarrow"))])
    assert paths() == {BEN, OWN, ("1", "Cleo Jarrow")}


def test_a_request_waits_for_another_that_is_finding_the_same_conflicts(
    workspace, barred, monkeypatch, caplog
):
    finding, refused = Event(), Event()
    find, settle = conflicts.find_conflicts, conflicts._settle_for_stored
    monkeypatch.setattr(workspaces, "WAIT_SECONDS", 0.01)
    monkeypatch.setattr(
        conflicts,
        "find_conflicts",
        lambda *given, **named: (finding.set(), refused.wait(60), find(*given, **named)),
    )
    monkeypatch.setattr(conflicts, "_settle_for_stored", lambda *given: (refused.set(), settle(*given)))
    first, second = (workspaces.RequestWorkspace(workspace, workspace.caller) for _ in "12")
    with ThreadPoolExecutor(1) as pool:
        pool.submit(conflicts.bring_up_to_date, first, "C")
        assert finding.wait(60)
        rows = queries.run(second, "conflicts", {"conference": "C"}).rows
    assert (len(rows), caplog.text) == (2, "")


def test_a_chair_waives_by_graphql_under_their_own_name(workspace, barred):
    api, pair = Api.of(workspace, "chair", "C"), 'conference: "C", paper: "1", reviewer: "Ben Ivory"'
    waived = api(f'mutation {{ waiveConflict({pair}, reason: "Two places") {{ by reason }} }}')
    assert waived == [{"by": "token:chair 0", "reason": "Two places"}]
    assert api(f"mutation {{ unwaiveConflict({pair}) {{ by }} }}") == []
