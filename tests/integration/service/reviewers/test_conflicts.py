import pytest

from collegium.answers.reviewers.policy import Policy
from collegium.errors import BusyError, InputError
from collegium.etl.sample import CONFERENCE
from collegium.graph.analytics.conflicts import note_inputs, stored_conflicts
from collegium.graph.client import Graph
from collegium.notices import Wording, worded
from collegium.service import queries
from collegium.service.admin import database
from collegium.service.build import building
from collegium.service.reviewers.committee import conflicts, declaring, policies
from collegium.service.workspace import RequestWorkspace

from support.rows import committee, paper, person, submission


@pytest.fixture
def reasons(workspace):
    def find(policy=None):
        return {
            (conflict.reviewer, conflict.reason) for conflict in conflicts.conflicts(workspace, "C", policy)
        }

    return find


def test_the_windows_and_their_edges(workspace, load, found, reasons):
    load(
        "C",
        2024,
        papers=[
            paper("Recent", 2021, person("writer"), person("coauthor")),
            paper("Old", 2020, person("writer", "Long Ago"), person("old coauthor")),
            paper("Before the move", 2021, person("writer", "Former")),
            paper("A", 2021, person("colleague", "BYLINE")),
            paper("B", 2020, person("old colleague", "Byline")),
            paper("C", 2023, person("former colleague", "Former"), person("stranger", "Long Ago")),
        ],
        submissions=[submission("s", person("writer", "Byline"))],
        reviewers=[
            *committee("writer", "coauthor", "old coauthor", "colleague", "old colleague"),
            *committee("former colleague", "stranger", "friend", "bidder"),
            {"id": "new hire", "name": "New Hire", "affiliation": "Byline"},
        ],
        conflicts=[{"paper": "s", "reviewer": "friend", "reason": "a friend"}],
        bids=[{"paper": "s", "reviewer": "bidder", "bid": "-100"}],
    )
    reasons()
    assert len(conflicts.conflicts(workspace, "C")) == 7
    assert found("MATCH (r)-[c:CONFLICTS_WITH]->({id: 's'}) RETURN r.id, c.reason") == {
        ("writer", "wrote this submission"),
        ("coauthor", "wrote with writer: Recent (2021)"),
        ("colleague", "shares Byline with writer (reviewer in 2021, author in 2024)"),
        ("former colleague", "shares Former with writer (reviewer in 2023, author in 2021)"),
        ("new hire", "shares Byline with writer (reviewer in 2024, author in 2024)"),
        ("friend", "a friend"),
        ("bidder", "bid: -100"),
    }
    evidence = {conflict.reviewer: conflict for conflict in conflicts.conflicts(workspace, "C")}
    assert (evidence["coauthor"].works, evidence["coauthor"].years) == (["Recent"], [2021])
    assert (evidence["colleague"].institution, evidence["colleague"].years) == ("Byline", [2021, 2024])

    wider = reasons(Policy(coauthor_years=4, institution_years=4))
    assert {"old coauthor", "old colleague", "stranger"} < {who for who, _ in wider}
    assert reasons() == wider
    assert {who for who, _ in reasons(Policy(rules=()))} == {"writer", "friend", "bidder"}


def test_a_large_conference_gets_the_same_conflicts_in_many_transactions(sample, monkeypatch):
    expected = conflicts.conflicts(sample, CONFERENCE)
    visit = RequestWorkspace(sample, sample.caller)
    with sample.writing():
        assert conflicts.current_conflicts(visit, CONFERENCE) == expected

    monkeypatch.setattr(conflicts, "PAIRS_AT_ONCE", 0)
    monkeypatch.setattr("collegium.graph.analytics.conflicts.BATCH_ROWS", 3)
    monkeypatch.delattr(Graph, "transaction")
    assert conflicts.conflicts(sample, CONFERENCE) == expected != []
    note_inputs(sample.graph, CONFERENCE, None)  # as while they are half written
    with sample.writing(), pytest.raises(BusyError):
        conflicts.current_conflicts(visit, CONFERENCE)
    conflicts.bring_up_to_date(sample, CONFERENCE)


def test_a_build_mends_a_large_conference_whose_conflicts_were_cut_short(workspace, load, monkeypatch):
    def built():
        return building.build(workspace, ["conflicts"], force=False)[0].detail

    load("C", 2024, submissions=[submission("s", person("ann"))], reviewers=committee("ann"))
    monkeypatch.setattr(conflicts, "PAIRS_AT_ONCE", 0)
    assert built() == "1 at C"
    conflicts.conflicts(workspace, "C")
    assert built() == building.UP_TO_DATE
    with monkeypatch.context() as patch:
        patch.delattr(Graph, "stream")
        with pytest.raises(AttributeError):
            conflicts.conflicts(workspace, "C")
    with workspace.writing() as graph:
        graph.write_together(["MATCH ()-[conflict:CONFLICTS_WITH]->() DELETE conflict"], {})
    assert built() == "1 at C"


def test_parts_and_spellings_of_one_institution(load, reasons):
    places = {
        "spelling": "Univ Oxford",
        "unit": "Dept of Physics, University of Oxford, UK",
        "sibling": "Inst Zoology",
        "chinese": "北京大学物理学院",
        "other": "Oxford Brookes University",
        "nowhere": "None",
    }
    author = person("writer", "Oxford University", "Institute of Botany", "北京大學考古文博學院", "None")
    load(
        "C",
        2024,
        institutions=[
            {"name": f"Institute of {science}", "parent": "The Academy"} for science in ("Zoology", "Botany")
        ],
        submissions=[submission("s", author)],
        reviewers=[{"name": name, "affiliation": place} for name, place in places.items()],
    )
    found = dict(reasons())
    assert found.keys() == {"spelling", "unit", "sibling", "chinese"}
    assert found["sibling"] == (
        "shares The Academy with writer (reviewer at Institute of Zoology in 2024, "
        "author at Institute of Botany in 2024)"
    )
    assert dict(reasons(Policy(parent_institutions=False))).keys() == {"spelling"}


def test_domains_labs_and_declared_collaborators(load, reasons):
    addresses = ["a@cs.north.ac.uk", "b@gmail.com", "c@example.org", "d@qq.com"]
    authors = [person(f"Writer {mail[0] * 3}", "East Labs") | {"email": mail} for mail in addresses]
    load(
        "C",
        2024,
        labs=[{"name": "Kiln Lab", "members": [person("Writer aaa"), person("labmate")]}],
        submissions=[submission("s", *authors, domains="west.org; gmail.com", collaborators="Bo Chen (X)")],
        reviewers=[
            *({"name": mail, "email": f"r{mail.upper()}"} for mail in addresses),
            {"name": "south", "email": "r@south.ac.uk"},
            {"name": "west", "email": "r@mail.west.org"},
            {"name": "alumna", "domains": "north.ac.uk"},
            {"name": "friend", "collaborators": "W. Bbb (Anywhere)"},
            {"name": "consultant", "collaborators": "All (East Labs Ltd)"},
            {"name": "Chen, Bo"},
            *committee("labmate"),
        ],
    )
    assert reasons() == {
        ("rA@CS.NORTH.AC.UK", "shares the e-mail domain north.ac.uk with Writer aaa"),
        ("r@mail.west.org", "declared domain west.org"),
        ("alumna", "declared domain north.ac.uk"),
        ("friend", "the reviewer declared Writer bbb; matched by name alone"),
        ("consultant", "the reviewer declared East Labs"),
        ("Chen, Bo", "the authors declared Chen, Bo; matched by name alone"),
        ("labmate", "is in Kiln Lab with Writer aaa"),
    }


def test_an_advisor_is_for_life_and_a_peer_is_not(load, reasons):
    student, advisor, peer = map(person, ("student", "advisor", "peer"))
    load(
        "C",
        2024,
        papers=[
            paper("Older", 1995, advisor),
            *(paper(f"T{y}", y, student, peer, advisor) for y in (2004, 2006)),
        ],
        submissions=[submission("s", student), submission("t", advisor)],
        reviewers=committee("student", "advisor", "peer"),
    )
    assert {pair for pair in reasons() if "wrote this" not in pair[1]} == {
        ("advisor", "likely the advisor of student: they share 2 of the student's first 2 papers, from 2004"),
        ("student", "likely the student of advisor: they share 2 of the student's first 2 papers, from 2004"),
    }


def test_competitors_and_reciprocal_bids(workspace, load, reasons):
    load(
        "C",
        2024,
        submissions=[
            submission("a", person("ann"), areas="Kilns; Glazes"),
            submission("b", person("bo"), areas="kilns"),
            submission("c", person("cy"), areas="kilns; bones; seeds"),
        ],
        reviewers=committee("ann", "bo", "cy"),
        bids=[
            {"paper": key, "reviewer": who, "bid": bid}
            for key, who, bid in (("b", "ann", "Yes"), ("a", "bo", 5), ("c", "ann", "yes"), ("a", "cy", "no"))
        ],
    )
    assert reasons(Policy(rules=("competitive",))) - reasons(Policy()) == {
        ("ann", "competes with it: submission a is in the same areas"),
        ("bo", "competes with it: submission b is in the same areas"),
    }
    assert [*map(str, conflicts.cycles(workspace, "C"))] == ["ann bid for b by bo, who bid for a by ann."]


def test_a_rule_of_ones_own(workspace, load, reasons, tmp_path):
    load("C", 2024, submissions=[submission("s")], reviewers=committee("a", country="NZ") + committee("b"))
    match = "MATCH (r:Reviewer {conference: $conference, country: 'NZ'}), (s:Submission) "
    rule, policy = tmp_path / "Same Country.cypher", tmp_path / "policy.toml"
    policy.write_text('Rules = ["Coauthor", "Same Country.cypher"]\n')
    rule.write_text(f"// Ours.\n{match} RETURN s.id AS paper, r.id AS reviewer, 'in ' + $year AS reason;\n")
    assert reasons(policies.read_policy(workspace, str(policy))) == {("a", "in 2024")}

    for query, cause in {
        f"{match} SET r.name = 'x' RETURN s.id AS paper, r.id AS reviewer": "may only read",
        f"{match} RETURN s.id AS paper": "must return the columns",
        f"{match} RETURN s.id AS paper, r.country AS reviewer": "no id at C: 'NZ'",
        "MATCH nonsense": "The rule bad failed: Invalid input",
    }.items():
        (tmp_path / "bad.cypher").write_text(query)
        with pytest.raises(InputError, match=cause):
            reasons(policies.read_policy(workspace, None, [str(tmp_path / "bad.cypher")]))
    rule.write_text("MATCH nonsense")
    with pytest.raises(InputError):
        policies.read_policy(workspace, str(policy))
    assert reasons() == {("a", "in 2024")}

    policies.installed_rules(workspace)["same_country"].unlink()
    with pytest.raises(InputError, match="no conflict rule 'same_country'"):
        reasons()


def test_a_declared_conflict_waits_for_its_paper_and_can_be_taken_back(workspace, load, reasons, caplog):
    rows = [{"paper": "late", "reviewer": who} for who in ("a", "typo")]
    load("C", 2024, submissions=[submission("s")], reviewers=committee("a"), conflicts=rows)
    load("C", submissions=[submission("late")])
    assert reasons() == {("a", "declared")}
    assert "not in force: typo on late" in caplog.text
    caplog.clear()
    for who in ("a", "typo"):
        declaring.undeclare(workspace, "C", "late", who)
    assert (reasons(), "not in force" in caplog.text) == (set(), False)


def test_a_stored_reason_is_worded_in_any_language_and_a_users_stays_as_it_is(workspace, load):
    def chinese():
        stored = stored_conflicts(workspace.graph, "C")
        return {conflict.reviewer: worded(conflict.reason, Wording("zh", "console")) for conflict in stored}

    load(
        "C",
        2024,
        submissions=[submission("s", person("writer", "North {Lab}"), "Dee Roy")],
        reviewers=[
            *committee("friend", "silent"),
            {"id": "colleague", "name": "Ann Lee", "affiliation": "North {Lab}", "email": "ann@example.org"},
            {"id": "again", "name": "Ann Lee", "email": "ann@example.org"},
            {"id": "roy", "name": "Roy, Dee M."},
        ],
        conflicts=[
            {"paper": "s", "reviewer": "friend", "reason": "a {friend}"},
            {"paper": "s", "reviewer": "silent"},
        ],
    )
    english = {conflict.reviewer: str(conflict.reason) for conflict in conflicts.conflicts(workspace, "C")}
    shared = "与 writer 同属 North {Lab}（审稿人：2024 年，作者：2024 年）"
    assert chinese() == {
        "friend": "a {friend}",
        "silent": "已申报",
        "colleague": shared,
        "again": f"另以 colleague 登记：{shared}",
        "roy": "以 Dee Roy 的名义署名本篇投稿（仅凭姓名判断）",
    }
    assert english["again"] == f"also listed as colleague: {english['colleague']}"
    rows = queries.run(workspace, "conflicts", {"conference": "C"}).rows
    assert {row["reviewer"]: worded(row["reason"], Wording("zh")) for row in rows} == chinese() | {
        "silent": "declared"
    }
    assert not any("notice" in row for row in rows)

    # The first release stored no notice.
    with workspace.writing() as graph:
        graph.run_as_typed("MATCH ()-[c:CONFLICTS_WITH]->() REMOVE c.notice", {}, write=True)
    assert chinese() == english | {"silent": "已申报"}


def test_a_finding_stays_as_it_is_stored_until_a_full_build_or_a_users_cypher(workspace, load):
    def stored():
        conflicts.conflicts(workspace, "C")
        query = "MATCH ()-[found:CONFLICTS_WITH]->() RETURN found.reason AS reason, found.seen AS seen"
        return [(row["reason"], row["seen"]) for row in workspace.graph.read_text(query, {})]

    load("C", 2024, submissions=[submission("s", person("ann"))], reviewers=committee("ann"))
    [(reason, _)] = stored()
    with workspace.writing() as graph:
        graph.write_together(["MATCH ()-[found:CONFLICTS_WITH]->() SET found.seen = true"], {})
    assert stored() == [(reason, True)]
    building.build(workspace, ["conflicts"], force=True)
    assert stored() == [(reason, None)]
    database.cypher(workspace, "MATCH ()-[found:CONFLICTS_WITH]->() SET found.reason = 'none'", write=True)
    assert stored() == [(reason, None)]
