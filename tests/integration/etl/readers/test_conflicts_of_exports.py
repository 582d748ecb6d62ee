"""What profiles, forced pairs and authors without a name do to a conference's conflicts and pins."""

import json

import pytest

from collegium.answers.reviewers.assignments import Pin
from collegium.etl.migrations.format_6 import forget_placeholders
from collegium.etl.write.institutions import match_again
from collegium.service.admin import database
from collegium.service.data import loading
from collegium.service.data.erase import erasure
from collegium.service.reviewers.committee import conflicts, pins, policies

from support.conference_exports import ANN, BO, CY, DATA_SET, PROFILES, edge, save


@pytest.fixture
def load_files(workspace, tmp_path):
    def run(files, **options):
        return loading.load(workspace, save(tmp_path, files), conference="Meet", year=2024, **options)

    return run


@pytest.fixture
def reasons(workspace):
    def run(policy="default"):
        found = conflicts.conflicts(workspace, "Meet", policies.read_policy(workspace, policy))
        return {(conflict.paper, conflict.reviewer, str(conflict.reason)) for conflict in found}

    return run


def test_past_institutions_count_for_the_years_of_the_policy(workspace, load_files, reasons):
    load_files(DATA_SET)
    later = load_files({"profiles.json": json.dumps(PROFILES)})
    relation = ("s2", "~Bo_Wu2", "the reviewer declared Ed Fox; matched by name alone")
    assert reasons() == {relation}
    past = "shares Hub Works with an author (reviewer in 2015, author in 2024)"
    assert reasons("openreview") == {relation, ("s1", "~Ann_Lee1", past)}
    loading.undo(workspace, later.id)
    assert reasons("openreview") == set()


def test_an_author_with_only_an_affiliation_gives_its_conflicts(load_files, reasons):
    authors = [{"affiliation": "Dept of Physics, East University"}, {"affiliation": "独立研究者"}]
    committee = (
        f"first,last,email,affiliation,roles,collaborators\nAnn,Lee,{ANN},Univ East,pc,\n"
        f"Bo,Wu,{BO},South Labs,pc,All (East University)\nCy,Orr,{CY},独立研究者,pc,\n"
    )
    papers = json.dumps([{"pid": 1, "title": "Soft state", "authors": authors}])
    load_files({"data.json": papers, "pcinfo.csv": committee})
    assert {(paper, reviewer) for paper, reviewer, _ in reasons()} == {("1", ANN), ("1", BO)}


def test_forced_pairs_are_pins_of_their_load(workspace, load_files, found):
    load_files(DATA_SET)
    edges = [edge("Conflict", "s1", reviewer, weight=1) for reviewer in ("~Ann_Lee1", "~Bo_Wu2", "~No_One1")]
    files = {
        "edges.json": json.dumps([*edges, edge("Custom_User_Demands", "s1", "Meet/Reviewers", weight=5)])
    }
    assert load_files(files, dry_run=True).loaded["pins"] == 2
    assert pins.list_pins(workspace, "Meet") == []
    report = load_files(files)
    assert (report.loaded, len(report.rejected)) == ({"submissions": 1, "pins": 2}, 1)
    demands = "MATCH (a)-[:WROTE]->(s {id: 's1'}) RETURN a.name, s.reviews_needed"
    assert found(demands) == {("Di Roy", 5)}

    pins.set_pins(workspace, "Meet", [Pin("s1", "~Bo_Wu2", "free")])
    load_files(files)
    assert pins.list_pins(workspace, "Meet") == [Pin("s1", "~Ann_Lee1", "pinned")]
    loading.undo(workspace, report.id)
    assert (pins.list_pins(workspace, "Meet"), found(demands)) == ([], {("Di Roy", None)})


def test_an_erased_reviewer_leaves_no_pin_and_no_profile(workspace, load_files, found):
    files = {"constraints.csv": "s1,~Ann_Lee1,1\n", "profiles.json": json.dumps(PROFILES)}
    load_files(DATA_SET)
    load_files(files)
    erasure.erase(workspace, ["~Ann_Lee1"])
    assert [problem.line for problem in load_files(files).rejected] == [1]
    kept = str(found("MATCH (rows:Rows) RETURN rows.data"))
    assert "Bo_Wu2" in kept
    assert [word for word in ("Ann", "north.edu") if word in kept] == []


def test_a_migration_forgets_the_placeholders_that_a_release_stored(workspace, load_files, reasons, found):
    load_files(DATA_SET)
    database.cypher(
        workspace,
        "MATCH (n:Submission|Reviewer) SET n.domain_keys = ['independent-researcher.org'] "
        "WITH count(*) AS sides "
        "CREATE (:Institution {id: '独立研究者', name: '独立研究者', key: '独立研究者'})",
        write=True,
    )
    assert len(reasons()) == 4
    match_again(workspace.graph)
    forget_placeholders(workspace.graph)
    assert reasons() == found("MATCH (n:Institution) RETURN n.id") == set()
