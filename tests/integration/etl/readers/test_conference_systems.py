"""Each conference system's export loads into the graph."""

import csv

import openpyxl
import pytest

from collegium.errors import InputError
from collegium.service.data import loading

from support.conference_exports import (
    ANN,
    BO,
    CMT,
    CY,
    EASYCHAIR,
    EASYCHAIR_ASSIGNMENT,
    HOTCRP,
    OPENREVIEW,
    read,
    save,
)

BIDS = "MATCH (r)-[b:BID_ON]->(s) RETURN s.id, r.id, b.bid"
CONFLICTS = "MATCH (r)-[c:CONFLICTS_WITH]->(s) RETURN s.id, r.id, c.reason"


@pytest.fixture
def load_export(workspace, tmp_path):
    def run(files, conference="Meet"):
        save(tmp_path / "export", files)
        return loading.load(workspace, [tmp_path / "export"], conference=conference, year=conference and 2024)

    return run


@pytest.fixture
def values(workspace):
    """Some properties of each node with a label, by its id."""

    def run(label, *names):
        rows = workspace.graph.run_as_typed(f"MATCH (n:{label}) RETURN properties(n) AS n", {}, write=False)
        return {row["n"]["id"]: tuple(row["n"].get(name) for name in names) for row in rows}

    return run


def test_hotcrp(load_export, found, values, caplog):
    report = load_export(HOTCRP)
    assert (report.rejected, report.unreadable) == ([], [])
    assert values("Submission", "areas", "collaborators") == {
        "1": (["Networks"], ["All (South Labs)", "Ed Fox (West College)"]),
        "2": (["Storage"], None),
    }
    assert values("Reviewer", "seniority", "areas", "collaborators", "orcid") == {
        ANN: ("chair", ["Networks"], ["Di Roy (East; Labs)", "All (Hub)"], "0000-0002-1825-0097"),
        BO: ("PC member", ["Storage"], None, None),
        CY: ("PC member", None, None, None),
    }
    assert found("MATCH (r:Reviewer)-[:IS]->()-[:WROTE]->(s) RETURN r.id, s.id") == {(CY, "1")}
    assert found(BIDS) == {("1", BO, "10"), ("2", ANN, "-5")}
    assert found(CONFLICTS) == {("1", ANN, "declared: advisor"), ("2", BO, "preference -100")}
    for said in ("withdrawn (1): 3", "not submitted (1): 4", "committee (1): root@", "bids left out"):
        assert said in caplog.text


def test_easychair_data_download(load_export, found, values):
    report = load_export(EASYCHAIR)
    assert (report.rejected, report.unreadable) == ([], [])
    assert values("Submission", "areas") == {"10": (["timers", "refresh", "Networks"],), "11": (None,)}
    assert values("Reviewer", "email", "seniority", "areas", "max_load") == {
        "1": (ANN, "senior PC member", ["Law, Ethics", "Networks"], None),
        "2": (BO, "PC member", None, 0),
    }
    assert found("MATCH (a)-[w:WROTE]->(s {id: '11'}) RETURN w.position, a.name") == {
        (1, "Ed Fox"),
        (2, "Flo Ng"),
        (3, "Gil Oz"),
    }
    assert found("MATCH (r:Reviewer)-[:IS]->()-[:WROTE]->(s) RETURN r.id, s.id") == {("1", "10")}
    assert found(BIDS) == {("11", "1", "yes")}
    assert found(CONFLICTS) == {("11", "2", "declared")}


def test_easychair_assignment_download_has_the_reviewer_first(load_export, found, values):
    assert load_export(EASYCHAIR_ASSIGNMENT).rejected == []
    assert values("Reviewer", "name", "seniority", "areas") == {
        "10": ("Ann Lee", "PC member", ["Law, Ethics"]),
        "11": ("Bo Wu", "chair", None),
    }
    assert found(BIDS) == {("11", "10", "maybe")}
    assert found(CONFLICTS) == {("10", "11", "declared")}


def test_a_workbook_can_hold_a_systems_sheets_beside_the_products_own(workspace, tmp_path, found):
    book = openpyxl.Workbook()
    sheets = {name[:-4]: text for name, text in EASYCHAIR.items()} | {"conflicts": f"paper,reviewer\n10,{BO}"}
    for name, text in sheets.items():
        sheet = book.create_sheet(name)
        for row in csv.reader(text.splitlines(keepends=True)):
            sheet.append([float(cell) if cell.isdecimal() else cell for cell in row])
    book.save(tmp_path / "meet.xlsx")
    report = loading.load(workspace, [tmp_path / "meet.xlsx"], conference="Meet", year=2024)
    assert report.loaded == {"submissions": 2, "reviewers": 2, "bids": 1, "conflicts": 2}
    assert found(CONFLICTS) == {("11", "2", "declared"), ("10", "2", "declared")}


def test_cmt(load_export, found, values, caplog):
    report = load_export(CMT)
    assert (report.rejected, report.unreadable) == ([], [])
    assert values("Submission", "title", "domains") == {"1": ("A & B", ["e.example"]), "2": ("Demo", None)}
    assert values("Reviewer", "name", "seniority", "areas", "domains", "max_load") == {
        ANN: ("Ann B Lee", None, ["ML", "Law, Ethics", "Vision"], ["north.example", "hub.example"], 0),
        BO: ("Bo Wu", "meta-reviewer", ["Vision"], None, 4),
    }
    assert found(BIDS) == {("1", ANN, "in a pinch")}
    assert found(CONFLICTS) == {("1", BO, "declared")}
    assert "no file of this load names" not in caplog.text


def test_openreview(load_export, found, values):
    report = load_export(OPENREVIEW)
    assert (report.rejected, report.unreadable) == ([], [])
    assert values("Submission", "title", "areas") == {
        "aB1": ("Soft state", None),
        "-c2": ("Hard state", ["disks"]),
    }
    assert values("Reviewer", "max_load") == {"~Ann_Lee1": (0,), "~Bo_Wu2": (0,), CY: (None,)}
    assert found("MATCH (r:Reviewer)-[:IS]->()-[:AUTHORED|WROTE]->(p) RETURN r.name, p.id, p.year") == {
        ("Ann Lee", "p1", 2020),
        ("Bo Wu", "p1", 2020),
        ("Ann Lee", "aB1", None),
    }
    assert found("MATCH (p:Paper) RETURN p.id") == set()
    assert found(BIDS) == {("-c2", "~Ann_Lee1", "very high"), ("aB1", CY, "very low")}
    assert found(CONFLICTS) == {("aB1", "~Bo_Wu2", "declared"), ("-c2", CY, "declared")}
    assert found("MATCH (r)-[:PINNED]->(s) RETURN s.id, r.id") == {("-c2", "~Ann_Lee1")}


def test_a_conflict_that_matches_nobody_is_reported_and_the_rest_load(load_export, found, caplog):
    report = load_export(EASYCHAIR_ASSIGNMENT | {"conflict.csv": "99,10\n11,98\n11\n 10 , 10 \n"})
    assert {(problem.line, problem.cause) for problem in report.rejected} == {
        (1, "Meet has no reviewers known as '99'"),
        (2, "Meet has no submission '98'"),
        (3, "submission# is missing"),
    }
    assert found(CONFLICTS) == {("10", "10", "declared")}
    assert "Conflicts that wait for their paper or reviewer (2)" in caplog.text


def test_a_file_under_an_unknown_header_is_not_read_by_position(load_export, found):
    with pytest.raises(InputError, match=r"conflict\.csv: .* needs the column paper, reviewer"):
        load_export(EASYCHAIR_ASSIGNMENT | {"conflict.csv": "entry,judge\n11,10\n"})
    assert found(CONFLICTS) == set()


def test_the_products_own_tables_join_an_export(load_export, found, values):
    own = {
        "reviewers.csv": f"name,email,domains\nAnn Lee,{ANN},WWW.North.example\n",
        "bids.csv": f"paper,reviewer,bid\n10, {ANN}, Conflict\n11, Ann Lee, yes\n",
    }
    load_export(
        own | {"submission.csv": EASYCHAIR["submission.csv"], "Quotas.txt": f"Email\tQuota\n{ANN}\t0"}
    )
    assert values("Reviewer", "domains", "max_load") == {ANN: (["north.example"], 0)}
    assert found(BIDS) == {("11", ANN, "yes")}
    assert found(CONFLICTS) == {("10", ANN, "declared")}


def test_a_reviewers_table_completes_the_archives(load_export, found, values):
    table = f"id,author_id,name,email,affiliation\n~Ann_Lee1,~Ann_Lee1,Ann B. Lee,{ANN},North University\n"
    assert load_export(OPENREVIEW | {"reviewers.csv": table}).rejected == []
    assert values("Reviewer", "name", "email", "max_load")["~Ann_Lee1"] == ("Ann B. Lee", ANN, 0)
    assert found("MATCH (:Reviewer {id: '~Ann_Lee1'})-[:IS]->()-[:AUTHORED]->(p) RETURN p.id") == {("p1",)}


def test_a_paper_withdrawn_since_the_last_load_is_withdrawn(load_export, found):
    load_export({"submissions.json": OPENREVIEW["submissions.json"].replace("Withdrawn_", "")})
    load_export({"submissions.json": OPENREVIEW["submissions.json"]})
    assert found("MATCH (s:Submission {withdrawn: true}) RETURN s.id") == {("dE3",)}


def test_an_export_needs_a_conference(load_export):
    report = load_export(HOTCRP, conference=None)
    assert report.loaded == {}
    assert ["add --conference" in problem.cause for problem in report.unreadable] == [True] * len(HOTCRP)


@pytest.mark.parametrize(
    ("folder", "loaded"),
    [
        ("hotcrp", {"submissions": 30, "reviewers": 19, "conflicts": 4}),
        ("easychair-assignment", {"submissions": 3, "reviewers": 3, "bids": 5, "conflicts": 1}),
        ("cmt", {"reviewers": 1}),
    ],
)
def test_public_samples_load(workspace, real_data, folder, loaded):
    report = loading.load(
        workspace, [real_data / "formats/conferences" / folder], conference="Meet", year=2024
    )
    assert (report.loaded, report.rejected, report.unreadable) == (loaded, [], [])


def test_a_large_public_easychair_sample_is_read(real_data, caplog):
    records, rejected = read(sorted((real_data / "formats/conferences/easychair-export").iterdir()))
    assert [len(records[kind]) for kind in ("submissions", "reviewers", "bids")] == [865, 2663, 46064]
    # The sample gives topics to member numbers that its committee lacks.
    assert (rejected, caplog.text.count("committee_topic.csv: left out as not on the committee")) == ([], 1)
