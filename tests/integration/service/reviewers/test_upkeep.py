"""The weeks after a run: what no longer holds, its repair, and the next upload."""

import json
import re

import pytest

from collegium.answers.reviewers.assignments import Pin, RunSettings
from collegium.answers.reviewers.run_faults import RepairCheck
from collegium.answers.reviewers.solving import Constraints, Quotas, SolverSettings
from collegium.errors import InfeasibleError, InputError
from collegium.notices import Wording, worded
from collegium.service.api import Collegium
from collegium.service.data import loading
from collegium.service.reviewers.assignment import assigning, faults, publishing, repairing, runs
from collegium.service.reviewers.committee import conferences, makeup
from collegium.service.reviewers.committee.pins import set_pins

from support.api import Api
from support.rows import paper, person

AREAS = {"ann": "kilns", "bo": "bones", "cy": "kilns and clay", "di": "coins"}


def member(name, **more):
    return {"id": name, "name": name.title(), "author_id": name, "email": f"{name}@{name}.org", **more}


@pytest.fixture
def first(workspace, load):
    """Ann has paper 1 and Bo paper 2. Cy is the next best for paper 1."""
    load(
        "C",
        2024,
        papers=[paper(f"On {area}", 2020, person(name)) for name, area in AREAS.items()],
        submissions=[
            {"id": "1", "title": "Kilns", "authors": [person("wim")]},
            {"id": "2", "title": "Bones", "authors": [person("zoe")]},
        ],
        reviewers=[*map(member, AREAS)],
    )
    return assigning.assign(workspace, "C", RunSettings(Quotas(1, 1)))


def found_in(workspace, run):
    return [(fault.kind, fault.paper, fault.reviewer) for fault in faults.faults(workspace, run)]


def pairs_of(workspace, run):
    return {(pair.paper, pair.reviewer) for pair in runs.assignments(workspace, run)}


def pin(workspace, *pins):
    set_pins(workspace, "C", [Pin(*each) for each in pins])


def test_each_change_is_a_fault_until_one_repair_mends_it(workspace, first, load):
    def withdraw(**who):
        return lambda: conferences.withdraw(workspace, "C", **who)

    def loads(**tables):
        return lambda: load("C", **tables)

    run = first
    assert (found_in(workspace, run), pairs_of(workspace, run)) == ([], {("1", "ann"), ("2", "bo")})
    for change, *expected in (
        (withdraw(reviewers=["ann"]), ("withdrawn reviewer", None, "ann")),
        (withdraw(reviewers=["ann"], undo=True),),
        # Nothing asks for conflicts between this load and the check.
        (lambda: load(papers=[paper("Joint", 2023, person("cy"), person("wim"))]), ("conflict", "1", "cy")),
        (withdraw(papers=["2"]), ("withdrawn paper", "2", None)),
        (withdraw(papers=["2"], undo=True), ("late paper", "2", None)),
        (lambda: pin(workspace, ("2", "bo", "forbidden")), ("forbidden pair", "2", "bo")),
        (lambda: pin(workspace, ("2", "bo", "pinned")), ("unmet pin", "2", "bo")),
        (
            loads(submissions=[{"id": "2", "title": "Bones", "reviews_needed": 2}]),
            ("too few reviewers", "2", None),
        ),
        (
            loads(submissions=[{"id": "2", "title": "Bones", "reviews_needed": 1}]),
            ("too many reviewers", "2", None),
        ),
        (
            loads(
                submissions=[{"id": "1", "title": "Kilns", "track": "A"}],
                reviewers=[member("ann", tracks="B")],
            ),
            ("other track", "1", "ann"),
        ),
        (loads(reviewers=[member("di", role="area chair"), member("ed")]), ("other role", None, "di")),
        (loads(reviewers=[member("ed", max_load=0), member("flo")]), ("overloaded", None, "ed")),
    ):
        change()
        assert found_in(workspace, run) == expected
        assert repairing.check_repair(workspace, run) == RepairCheck(None, None)
        run = repairing.repair(workspace, run).second
        assert found_in(workspace, run) == []
    assert pairs_of(workspace, run) == {("1", "flo"), ("2", "bo")}


def test_a_pin_that_no_repair_could_meet_or_that_the_run_overruled_is_no_fault(
    workspace, first, load, caplog
):
    conferences.withdraw(workspace, "C", reviewers=["cy"])
    pin(workspace, ("1", "cy", "pinned"), ("2", "di", "pinned"))
    assert re.search("are void, .*: 1 with cy", caplog.text)
    load("C", conflicts=[{"paper": "2", "reviewer": "di"}])
    assert found_in(workspace, first) == []

    pin(workspace, ("1", "ann", "forbidden"))
    forcing = RunSettings(Quotas(1, 1), constraints=Constraints(forced=(("1", "ann"),)))
    assert found_in(workspace, run := assigning.assign(workspace, "C", forcing)) == []
    pin(workspace, ("1", "ann", "forbidden"))
    assert found_in(workspace, run) == [("forbidden pair", "1", "ann")]


def test_a_repair_is_offered_only_with_quotas_that_suffice(workspace, first):
    conferences.withdraw(workspace, "C", reviewers=["ann", "cy", "di"])
    assert repairing.check_repair(workspace, first).max_load == 2
    assert pairs_of(workspace, repairing.repair(workspace, first, max_load=2).second) == {
        ("1", "bo"),
        ("2", "bo"),
    }

    conferences.withdraw(workspace, "C", reviewers=["ann", "cy", "di"], undo=True)
    pin(workspace, ("1", "cy", "pinned"), ("1", "di", "pinned"))
    check = repairing.check_repair(workspace, first)
    assert ("more forced reviewers than seats" in check.obstacle, check.max_load) == (True, None)
    assert repairing.repair(workspace, first, per_paper=2).second.pairs == 4


def test_a_repair_of_ardc_is_offered_only_around_its_competitive_conflicts(workspace, first, load):
    """Ann is left alone with Bo, who wrote paper 3 and so competes with the others."""
    late = [{"id": "1", "title": "Kilns", "areas": "kilns"}, {"id": "2", "title": "Bones", "areas": "kilns"}]
    late.append({"id": "3", "title": "Ovens", "areas": "kilns", "authors": [person("bo")]})
    load("C", submissions=late)
    run = assigning.assign(workspace, "C", RunSettings(Quotas(1, 2), SolverSettings("ardc")))
    conferences.withdraw(workspace, "C", reviewers=["cy", "di"])
    assert repairing.check_repair(workspace, run).max_load == 3
    with pytest.raises(InfeasibleError):
        repairing.repair(workspace, run)
    assert {who for _, who in pairs_of(workspace, repairing.repair(workspace, run, max_load=3).second)} == {
        "ann"
    }


def test_every_way_in_says_that_a_run_no_longer_holds(workspace, first, load, command, caplog, tmp_path):
    load("C", submissions=[{"id": "3", "title": "<b>Coins"}])
    said = "Run 1 no longer holds: Ann has withdrawn, paper 3 came later"
    assert said in command("withdraw", "C", "--reviewer", "ann", home=workspace).stderr
    assert said in command("runs", "C", home=workspace).stdout
    assert said in command("assignments", "C", "--out", "a.csv", home=workspace).stderr
    assert [each["name"] for each in command("withdraw", "C", "--json", home=workspace)["members"]] == ["Ann"]
    assert "<li>paper 3 came later and has nobody (&lt;b&gt;Coins)</li>" in publishing.report(
        workspace, first
    )

    answer = Api.of(workspace).post(
        '{ assignments(conference: "C") { paper } runs(conference: "C") { holds faults { kind } } }'
    )
    assert said in str(answer["extensions"]["warnings"])
    assert answer["data"]["runs"] == [
        {"holds": False, "faults": [{"kind": "withdrawn reviewer"}, {"kind": "late paper"}]}
    ]
    assert worded(faults.faults(workspace, first)[0].text, Wording("zh")) == "Ann 已退出"

    with Collegium(workspace.settings.home) as graph:
        with pytest.raises(InputError, match=said):
            graph.export_run("C", tmp_path / "lists")
        assert graph.repair("C").kept == 1
        assert [run.holds for run in graph.runs("C")] == [False, True]


def test_an_upload_carries_the_removals_since_the_last_export(workspace, first):
    def cleared(run, **options):
        (file,) = publishing.export_upload(workspace, run, "hotcrp", None, **options).files
        return [line for line in file.text.splitlines() if "clearreview" in line]

    assert cleared(first) == []
    unsent = repairing.repair(workspace, first, drop=["ann"]).second
    publishing.upload_files(workspace, unsent, "hotcrp")  # a look is no export
    third = repairing.repair(workspace, unsent, drop=["cy"]).second
    assert cleared(third) == cleared(third) == ["1,clearreview,ann@ann.org,"]
    assert publishing.export_upload(workspace, third, "cmt", None).since is None

    conferences.withdraw(workspace, "C", papers=["2"])
    fourth = repairing.repair(workspace, third).second
    assert cleared(fourth) == ["2,clearreview,bo@bo.org,"]
    assert cleared(fourth, since=0) == []
    assert cleared(fourth, since=1) == ["1,clearreview,ann@ann.org,", "2,clearreview,bo@bo.org,"]
    for _ in range(2):
        loading.undo(workspace, loading.past_edits(workspace)[-1].id)
    assert cleared(fourth) == ["2,clearreview,bo@bo.org,"]


def test_a_reviewer_whose_load_was_undone_is_replaced_and_counted_among_the_removals(
    workspace, first, load, caplog
):
    late = load("C", reviewers=[member("ed")])
    forced = repairing.repair(workspace, first, Constraints(forced=(("1", "ed"),))).second
    publishing.export_upload(workspace, forced, "cmt", None)
    loading.undo(workspace, late.id, force=True)
    assert found_in(workspace, forced) == [("too few reviewers", "1", None)]
    assert (
        publishing.export_upload(workspace, repairing.repair(workspace, forced).second, "cmt", None).since
        == 2
    )
    assert "whose load was undone: 1." in caplog.text


def test_a_seat_that_passes_to_another_role_is_not_cleared_in_hotcrp(workspace, first, load):
    publishing.export_upload(workspace, first, "hotcrp", None)
    load("C", reviewers=[member(name, role="area chair") for name in ("ann", "di")])
    second = repairing.repair(workspace, first).second
    chairs = assigning.assign(workspace, "C", RunSettings(Quotas(1, 1), role="area chair"))
    (file,) = publishing.export_upload(workspace, chairs, "hotcrp", None).files
    assert (file.name, file.text.splitlines()[1]) == (
        "area-chair-assignments.csv",
        "1,metareview,ann@ann.org,",
    )
    assert publishing.export_upload(workspace, second, "hotcrp", None).removed == []
    with pytest.raises(InputError, match="another role"):
        publishing.export_upload(workspace, chairs, "hotcrp", None, since=1)
    assert repairing.repair(workspace, chairs).second.role == "area chair"


def test_a_meeting_without_a_system_gets_a_list_for_each_reviewer(workspace, first, command, tmp_path):
    assert "2 files in lists" in command("export", "C", "--out", "lists", home=workspace).stdout
    repairing.repair(workspace, first, drop=["ann"])
    assert command("export", "C", "--out", "lists", "--json", home=workspace)["removed"] == [
        {"paper": "1", "title": "Kilns", "reviewer": "ann", "reviewer_name": "Ann"}
    ]
    assert {file.name.split("-")[0]: file.read_text() for file in (tmp_path / "lists").iterdir()} == {
        "ann": "You have no papers for C, Ann.\n\nNo longer yours:\n\n1. Kilns\n",
        "bo": "Your papers for C, Bo:\n\n2. Bones\n",
        "cy": "Your papers for C, Cy:\n\n1. Kilns\n",
    }
    export = Api.of(workspace)('mutation { exportRun(conference: "C") { since files { text } } }')
    assert (export["since"], export["files"][0]["text"].splitlines()[1]) == (
        1,
        "ann,Ann,ann@ann.org,,,1. Kilns",
    )


def test_the_system_that_the_data_came_from_is_the_default(workspace, first, load, tmp_path):
    (export := tmp_path / "meet-data.json").write_text(json.dumps([{"pid": 3, "title": "Coins"}]))
    loaded = loading.load(workspace, [export], conference="C")
    load("C", submissions=[{"id": "4", "title": "Clay"}])
    assert publishing.source_system(workspace, "C") == "hotcrp"
    loading.undo(workspace, loaded.id)
    assert publishing.source_system(workspace, "C") == "lists"
    assert [each.id for each in makeup.roster(workspace, "C").papers] == ["1", "2", "4"]


def test_a_lottery_is_repaired_by_those_who_had_no_chance_yet(workspace, first, found):
    solver = SolverSettings("randomized", seed=1)
    drawn = assigning.assign(workspace, "C", RunSettings(Quotas(1, 2), solver))
    had = found("MATCH (r)-[h:HAD_CHANCE {run: 2}]->({id: '1'}) RETURN r.id, h.chance")
    assert had == {("ann", 0.5), ("cy", 0.5)}
    (winner,) = (who for key, who in pairs_of(workspace, drawn) if key == "1")
    repaired = repairing.repair(workspace, drawn, Constraints(forbidden=(("1", winner),)))
    assert [pair.reviewer for pair in repaired.added] in (["bo"], ["di"])
    assert not repairing.rerun(workspace, repaired.second).added
