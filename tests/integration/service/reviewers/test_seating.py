"""Tracks, roles and panel rules in a loaded conference."""

import pytest

from collegium.answers.reviewers.assignments import Pin, RunSettings
from collegium.answers.reviewers.solving import Constraints, Quotas, SolverSettings
from collegium.errors import InfeasibleError, InputError, NotFoundError
from collegium.service.data import loading
from collegium.service.reviewers.assignment import assigning, faults, publishing, repairing, runs
from collegium.service.reviewers.committee.conflicts import cycles
from collegium.service.reviewers.committee.pins import set_pins

from support.api import Api
from support.conference_exports import ANN, BO, save
from support.rows import paper, person, submission


def member(name, areas, **more):
    return {"id": name, "name": name, "author_id": name, "areas": areas, **more}


def assign(workspace, per_paper=1, rules=(), **more):
    settings = RunSettings(Quotas(per_paper, 4), SolverSettings(rules=rules), **more)
    return panels(workspace, assigning.assign(workspace, "C", settings))


def panels(workspace, run):
    found = {}
    for pair in runs.assignments(workspace, run):
        found.setdefault(pair.paper, set()).add(pair.reviewer)
    return found


def broken_papers(workspace, run):
    return [fault.paper for fault in faults.faults(workspace, run) if fault.kind == "broken rule"]


@pytest.fixture
def tracks(workspace, tmp_path):
    """Ann and Cy know each paper best, but Ann serves the other track, and Cy has two roles."""
    files = {
        "submissions.csv": "Paper ID,Title,Keywords,Track,Reviews needed\n"
        "1,Kilns,kilns,Main,\n2,Bones,bones,Demo,2\n",
        "committee.csv": "Reviewer ID,Name,Areas,Role,Tracks,Tags\n"
        "ann,Ann Lee,kilns,,demo,Industry\nbo,Bo Wu,coins,PC member,Main,\n"
        "cy,Cy Orr,bones,Reviewer; AC,Demo,industry\ndi,Di Roy,coins,Area Chair,,\n",
    }
    loading.load(workspace, save(tmp_path, files), conference="C", year=2024)


@pytest.mark.usefixtures("tracks")
def test_each_role_has_its_own_run_and_nobody_two_seats(workspace, caplog):
    assert assign(workspace) == {"1": {"bo"}, "2": {"ann", "cy"}}
    assert "The role 'area chair' has no assignment yet" in caplog.text
    assert assign(workspace, role="Area_Chairs") == {"1": {"di"}, "2": {"di"}}
    assert [runs.find_run(workspace, "C", role=role).number for role in (None, "AC")] == [1, 2]
    with pytest.raises(
        InputError, match="cy cannot be forced on 2, as they have a seat on it in the role 'reviewer'"
    ):
        assign(workspace, role="area chair", constraints=Constraints(forced=(("2", "cy"),)))
    with pytest.raises(NotFoundError, match=r"role 'editor'\. Its roles are: reviewer, area chair"):
        assign(workspace, role="editor")


@pytest.mark.usefixtures("tracks")
def test_a_pin_can_cross_tracks_and_waits_for_its_role(workspace, caplog):
    set_pins(workspace, "C", [Pin("1", "ann", "pinned"), Pin("2", "di", "pinned")])
    assert assign(workspace)["1"] == {"ann"}
    assert "void" not in caplog.text
    with pytest.raises(InfeasibleError, match=r"serve these tracks: Main\. Their papers: 1"):
        assign(workspace, 3)


@pytest.mark.usefixtures("tracks")
def test_graphql_assigns_a_role_and_walks_the_latest_run_of_each(workspace):
    api = Api.of(workspace, "chair", "C")
    for role in ("reviewer", "area chair"):
        asked = f'conference: "C", perPaper: 1, maxLoad: 2, role: "{role}", options: {{timeLimit: 5}}'
        assert api(f"mutation {{ assign({asked}) {{ role gap }} }}") == {
            "role": role,
            "gap": 0,
        }
    found = api(
        """{ conference(name: "C") {
          makeup { labels { name members } tracks { name submissions roles { members } } }
          submitted { nodes { reviewers { totalCount } } } } }"""
    )
    assert found["makeup"] == {
        "labels": [{"name": "industry", "members": 2}],
        "tracks": [
            {"name": "Demo", "submissions": 1, "roles": [{"members": 2}, {"members": 2}]},
            {"name": "Main", "submissions": 1, "roles": [{"members": 1}, {"members": 1}]},
        ],
    }
    assert [node["reviewers"]["totalCount"] for node in found["submitted"]["nodes"]] == [2, 3]


def test_rules_count_countries_labels_and_coauthors(workspace, load, caplog):
    load(
        "C",
        2024,
        papers=[paper("Kilns, clay and fire", 1999, person("ann"), person("bo"))],
        submissions=[submission("1", person("wim"), areas="kilns; clay; fire")],
        reviewers=[
            member("ann", "kilns; clay; fire", country="USA"),
            member("bo", "kilns; clay", country="美国"),
            member("cy", "kilns", affiliation="Stanford University"),
            member("di", "coins", labels="Early Career"),
        ],
    )
    assert assign(workspace, 2) == {"1": {"ann", "bo"}}
    assert "cy" in assign(workspace, 2, ("no-coauthors",))["1"]
    assert "di" in assign(workspace, 2, ("early career>=1",))["1"]
    assert "di" in assign(workspace, 2, ("country<=1", "indsutry<=1"))["1"]
    assert "does not count them: di" in caplog.text
    assert "Nobody has the label 'indsutry'" in caplog.text
    with pytest.raises(InfeasibleError, match=r"country<=1.*papers: 1"):
        repairing.repair(workspace, runs.find_run(workspace, "C"), drop=["di"])


def test_a_plain_member_is_senior_by_their_first_paper_or_by_a_label(workspace, load, caplog):
    """Conference systems give "PC member" for all but those who have another role."""
    members = [member("ann", "kilns"), member("bo", "coins"), member("cy", "bones")]
    submissions = [submission(str(n), person("wim"), areas="kilns") for n in range(5)]
    load("C", 2024, submissions=submissions, reviewers=[row | {"seniority": "PC member"} for row in members])
    with pytest.raises(InfeasibleError):
        assign(workspace, rules=("senior",))
    assert "Nobody in the role 'reviewer' is senior" in caplog.text

    load(papers=[paper("Old coins", 2014, person("bo")), paper("New kilns", 2015, person("ann"))])
    load("C", reviewers=[member("cy", "bones", labels="Senior")])
    assert set.union(*assign(workspace, rules=("senior",)).values()) == {"bo", "cy"}


def test_a_rule_that_later_data_breaks_is_a_fault_until_it_is_repaired(workspace, load):
    load(
        "C",
        2024,
        submissions=[submission("1", person("wim"), areas="kilns; clay")],
        reviewers=[
            member("ann", "kilns; clay", country="USA", labels="industry"),
            member("bo", "kilns", country="Peru"),
            member("cy", "coins", country="Chile", labels="industry"),
        ],
    )
    rules = ("no-coauthors", "country<=1", "industry>=1", "topics", "no-cycles")
    assert assign(workspace, 2, rules) == {"1": {"ann", "bo"}}
    first = runs.find_run(workspace, "C")
    assert faults.faults(workspace, first) == []

    load(papers=[paper("Joint", 1999, person("ann"), person("bo"))])
    load("C", reviewers=[member("ann", "kilns; clay", country="Peru", labels="academia")])
    with pytest.raises(InputError, match=r"paper 1 breaks a rule \(no-coauthors, country<=1, industry>=1\)"):
        publishing.upload_files(workspace, first)
    repaired = repairing.repair(workspace, first).second
    assert (broken_papers(workspace, first), faults.faults(workspace, repaired)) == (["1"], [])


def test_an_alternate_who_can_no_longer_take_the_seat_is_left_out(workspace, load):
    names = ("bo", "cy", "di", "ed", "flo")
    load(
        "C",
        2024,
        submissions=[submission("1", person("wim"), areas="kilns", track="Short Papers")],
        reviewers=[member("ann", "kilns"), *(member(name, "coins") for name in names)],
    )
    run = assigning.assign(workspace, "C", RunSettings(Quotas(1, 1), SolverSettings(alternates=5)))
    assert {pair.reviewer for pair in runs.alternates(workspace, run)} == {*names}

    changes = [
        member("bo", "coins", tracks="Demo"),
        member("cy", "coins", role="area chair"),
        member("di", "kilns", role="reviewer; area chair"),
        member("flo", "coins", tracks="short-papers"),
    ]
    load("C", reviewers=changes)
    set_pins(workspace, "C", [Pin("1", "ed", "forbidden")])
    assert assign(workspace, role="area chair") == {"1": {"di"}}
    assert [pair.reviewer for pair in runs.alternates(workspace, run)] == ["flo"]


def test_someone_with_two_roles_has_a_list_for_each(workspace, load, tmp_path):
    load(
        "C",
        2024,
        submissions=[
            submission("1", person("wim"), areas="kilns"),
            submission("2", person("zoe"), areas="bones"),
        ],
        reviewers=[
            member(*each, role="reviewer; area chair") for each in (("ann", "kilns"), ("bo", "bones"))
        ],
    )
    for role in ("reviewer", "area chair"):
        assign(workspace, role=role)
        publishing.export_upload(
            workspace, runs.find_run(workspace, "C", role=role), "lists", tmp_path / "lists"
        )
    found = sorted(path.stem.rpartition("-")[0] for path in (tmp_path / "lists").iterdir())
    assert found == ["ann", "area-chair-ann", "area-chair-bo", "bo"]


def test_no_cycle_is_closed_within_a_role_or_across_two(workspace, load):
    load(
        "C",
        2024,
        submissions=[
            submission("1", person("ann"), areas="kilns"),
            submission("2", person("bo"), areas="bones"),
        ],
        reviewers=[
            member("ann", "bones"),
            member("bo", "kilns", role="reviewer; area chair"),
            member("cy", "coins; gold; kilns"),
            member("di", "coins", role="area chair"),
        ],
    )
    assert assign(workspace) == {"1": {"bo"}, "2": {"ann"}}
    assert assign(workspace, rules=("no-cycles",)) == {"1": {"cy"}, "2": {"ann"}}
    assert cycles(workspace, "C") == []
    assert assign(workspace, role="area chair")["1"] == {"bo"}
    assert broken_papers(workspace, runs.find_run(workspace, "C")) == ["2"]
    assert assign(workspace, rules=("no-cycles",), role="area chair")["1"] == {"di"}
    assert broken_papers(workspace, runs.find_run(workspace, "C")) == []


def test_easychair_gets_the_number_that_a_member_has_in_the_papers_track(workspace, tmp_path):
    files = {
        "submission.csv": "#,track name,title,authors,submitted\n"
        "10,Full,Kilns,Di Roy,\n11,Short,Bones,Di Roy,\n",
        "committee.csv": "#,first name,last name,email,role,track name\n"
        f"1,Ann,Lee,{ANN},PC member,Full\n2,Ann,Lee,{ANN},PC member,Short\n3,Bo,Wu,{BO},PC member,Short\n",
        "reviewers.csv": "id,name,role,areas\n3,Bo Wu,area chair,bones\n",
    }
    loading.load(workspace, save(tmp_path, files), conference="C", year=2024)
    assign(workspace)
    (upload,) = publishing.upload_files(workspace, runs.find_run(workspace, "C")).values()
    assert upload.split() == ["1,10", "2,11"]
