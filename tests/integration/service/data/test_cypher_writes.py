"""What Cypher deletes stays deleted, and what another client changes does not go unseen."""

import secrets

import pytest

from collegium.errors import InputError
from collegium.service.admin import backups, database
from collegium.service.build import building
from collegium.service.data import loading
from collegium.service.freshness import stale_steps
from collegium.service.reviewers.committee import conferences, conflicts
from collegium.service.workspace import RequestWorkspace

from support.graphs import assert_equal, snapshot
from support.rows import committee, paper, submission

STEPS = ["citations", "authors"]
BID = "MATCH (r)-[:BID_ON]->(s) RETURN r.id, s.id"


@pytest.fixture
def loaded(workspace, load):
    load(
        papers=[paper("A", 2019, "Lee, Ann", "Tull, Cy"), paper("B", 2020, "Fox, Eve") | {"references": "A"}],
        labs=[{"id": "L", "name": "Clay"}],
    )
    bids = [{"paper": "s", "reviewer": key, "bid": "yes"} for key in "qr"]
    load("C", 2024, submissions=[submission("s", "Di Reed")], reviewers=committee("q", "r"), bids=bids)
    building.build(workspace, STEPS)
    return workspace


def by_another_client(workspace, query):
    workspace.graph.run_as_typed(query, {}, write=True)


def stale(workspace):
    (seen,) = {
        tuple((each.step, *each.changed) for each in stale_steps(home))
        for home in (workspace, RequestWorkspace(workspace, workspace.caller))
    }
    return [*seen]


def test_a_deletion_that_would_not_last_is_refused(loaded):
    before = snapshot(loaded)
    for query, cause in [
        ("MATCH (p:Paper {id: 'B'}) DETACH DELETE p", "Paper: 1"),
        ("match (a:Author {name: 'Tull, Cy'}) detach delete a", "AUTHORED: 1"),
        ("MATCH ()-[c:CITES]->() DELETE c CREATE (:Note)", "CITES: 1"),
        ("MATCH (l:Lab) DETACH DELETE l", "Lab: 1"),
        ("MATCH (r:Reviewer) DETACH DELETE r", "Reviewer: 2.*collegium withdraw"),
        ("MATCH (p:Paper) CALL (p) { DETACH DELETE p } IN TRANSACTIONS", "Leave out IN TRANSACTIONS"),
    ]:
        with pytest.raises(InputError, match=cause):
            database.cypher(loaded, query, write=True)
    assert_equal(snapshot(loaded), before)
    assert stale(loaded) == []


def test_what_cypher_made_it_can_delete_and_so_it_can_everything(loaded, found):
    before = snapshot(loaded)
    made = """MATCH (p:Paper {id: 'A'}), (a:Author {name: 'Tull, Cy'})
        CREATE (:Author {id: 'mine'})-[:AUTHORED]->(p)<-[:CITES]-(:Paper {id: 'mine'})<-[:AUTHORED]-(a)"""
    database.cypher(loaded, made, write=True)
    database.cypher(loaded, "MATCH (n {id: 'mine'}) DETACH DELETE n", write=True)
    assert_equal(snapshot(loaded), before)
    database.cypher(loaded, "MATCH (n:!Collegium) DETACH DELETE n", write=True)
    assert found("MATCH (n) RETURN count(n)") == {(1,)}


def test_a_tie_that_cypher_took_away_stays_away_until_that_is_undone(loaded, load, found):
    conferences.withdraw(loaded, "C", reviewers=["r"])
    database.cypher(loaded, "MATCH (r:Reviewer) REMOVE r.withdrawn", write=True)
    database.cypher(loaded, "MATCH ({id: 'q'})-[bid:BID_ON]->() DELETE bid", write=True)
    edit = loading.past_edits(loaded)[-1]
    load("C", reviewers=committee("p"))
    assert (found(BID), found("MATCH (r {withdrawn: true}) RETURN r.id")) == ({("r", "s")}, set())
    loading.undo(loaded, edit.id)
    assert found(BID) == {("q", "s"), ("r", "s")}


def test_another_clients_change_makes_answers_stale_and_the_next_build_takes_it_in(loaded, load, found):
    assert stale(loaded) == []
    by_another_client(loaded, "MATCH (a:Paper {id: 'A'}), (b:Paper {id: 'B'}) CREATE (a)-[:CITES]->(b)")
    assert stale(loaded) == [(step, "edits") for step in STEPS]
    load(demands=[{"description": "Heat"}])
    assert stale(loaded) == [(step, "edits") for step in STEPS]
    building.build(loaded, STEPS, force=False)
    assert found("MATCH (p:Paper) RETURN p.id, p.citations") == {("A", 1), ("B", 1)}
    assert stale(loaded) == []


def test_stored_conflicts_follow_another_clients_change(loaded, found):
    conflicts.bring_up_to_date(loaded, "C")
    by_another_client(loaded, "MATCH (r:Reviewer {id: 'q'}) SET r.name = 'Di Reed'")
    conflicts.bring_up_to_date(RequestWorkspace(loaded, loaded.caller), "C")
    assert found("MATCH (r)-[:CONFLICTS_WITH]->(s) RETURN r.id, s.id") == {("q", "s")}


def test_collegiums_own_changes_are_not_taken_for_another_clients(loaded, tmp_path):
    request = RequestWorkspace(loaded, loaded.caller)
    graph, header = request.graph, request.header
    for _ in range(2):
        with request.last_change.discarded_changes(graph, header):
            new_label = f"CREATE (:L{secrets.token_hex(4)})"
            graph.transaction(lambda inside, query=new_label: inside.write_together([query], {}), keep=False)
    assert graph.last_change() != header.last_change
    assert stale(loaded) == []

    with loaded.writing():
        graph.write("meta/mark_sample")
        assert stale(loaded) == []
    backups.back_up(loaded, tmp_path / "backup")
    backups.restore(loaded, tmp_path / "backup", force=True)
    assert stale(loaded) == []


def test_counts_take_any_name_and_leave_out_the_ledger(workspace, load):
    load(papers=[{"title": "Kilns"}])
    odd = r"a` b\u0060 {c}"
    database.cypher(workspace, "CREATE (n:$($odd))-[:$($odd)]->(n)", {"odd": odd}, write=True)
    counted = database.stats(workspace)
    assert (counted.nodes, counted.relationships) == ({"Paper": 1, odd: 1}, {odd: 1})
