import csv
import json
import re
import socket
import subprocess

import httpx
import numpy as np
import pytest


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_demo_prints_four_answers_and_serves_graphql(program, sample):
    arguments = [program, "demo", "--port", "0", "--home", sample.settings.home]
    with subprocess.Popen(
        arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
    ) as demo:
        try:
            url = next(match[1] for line in demo.stderr if (match := re.search(r"GraphQL: (\S+)", line)))
            answer = httpx.post(
                url, json={"query": "{ stars(top: 1) { name } }"}, timeout=60, trust_env=False
            )
        finally:
            demo.terminate()
        printed = demo.stdout.read()
    assert answer.json()["data"]["stars"][0]["name"] in printed
    assert all(
        text in printed for text in ("fictional", "Covers: ", "Journal of Battery Science", "水处理实验室")
    )


def test_batches_keep_their_ids(command, sample, tmp_path):
    (tmp_path / "asked.csv").write_text(
        "id,title,description\nq1,Rice varieties,Rice varieties\n,Zeolites,Zeolites\n"
    )
    for name in ("journals", "labs"):
        first, second = command(name, "--batch", "asked.csv", "--top", 2, "--json", home=sample)
        assert (first["id"], second["id"], len(first["matches"])) == ("q1", "2", 2)
        assert "Crop Genetics" in first["matches"][0]["name"]


def test_single_questions(command, sample):
    (journal,) = command(
        "--json", "journals", "--title", "Zeolites", "--abstract", "Yield", "--top", 1, home=sample
    )
    (star,) = command("stars", "--cohort", 2016, "--top", 1, "--json", home=sample)
    assert (journal["name"], star["cohort"]) == ("Journal of Catalysis (fictional)", 2016)
    assert "催化" in command("labs", "分子筛的选择性", "--top", 1, home=sample).stdout


def test_conflicts_and_assignments_are_written_as_csv(command, sample, tmp_path):
    command("conflicts", "SampleConf", "--out", "c.csv", home=sample)
    command("assign", "SampleConf", "--per-paper", 3, "--max-load", 2, "--out", "a.csv", home=sample)
    conflicts, assigned = read_csv(tmp_path / "c.csv"), read_csv(tmp_path / "a.csv")
    assert (list(conflicts[0])[:3], list(assigned[0])[:3]) == (
        ["paper", "reviewer", "reason"],
        ["paper", "reviewer", "score"],
    )
    assert len(assigned) == 3 * 36 == len(command("assignments", "SampleConf", "--json", home=sample))
    assert not {tuple(row.values())[:2] for row in conflicts} & {tuple(row.values())[:2] for row in assigned}


def test_a_chair_goes_from_export_to_upload(command, workspace, tmp_path):
    (tmp_path / "submissions.csv").write_text("id,title,authors\n1,Kilns,Ann Lee\n2,Bones,Di Roy\n")
    (tmp_path / "reviewers.csv").write_text(
        "id,name,areas\n7,Ann Lee,Kilns\n8,Bo Park,Bones\n9,Cy Fox,Clay\n"
    )
    (tmp_path / "pins.csv").write_text("2, 7, 1\n")

    def run(name, *arguments):
        return command(name, "C", *arguments, home=workspace)

    command("load", "submissions.csv", "reviewers.csv", "--conference", "C", "--year", 2024, home=workspace)
    assert "0 of 3 reviewers are settled" in run("links", "--out", "links.csv").stdout
    assert run("links", "--settle", "links.csv").stderr == ""
    quotas = ("--per-paper", 1, "--max-load", 1, "--alternates", 1, "--policy", "nsf", "--weight", "bids=1")
    run("assign", *quotas, "--constraints", "pins.csv", "--forbid", 1, "Bo Park", "--out", "a.csv")
    assert "8" not in [
        row["reviewer"] for row in read_csv(tmp_path / "a.alternates.csv") if row["paper"] == "1"
    ]
    assert "Pairs kept: 1. Removed: 1. Added: 1." in run("repair", "--drop", "Ann Lee").stdout
    assert [each["settings"]["repairs"] for each in run("runs", "--json")] == [None, 1]
    assert run("compare", 1, 2, "--json")["added"][0]["reviewer"] == "8"
    assert "Pairs kept: 2. Removed: 0." in run("rerun", "--out", "again.csv").stdout
    assert [row["run"] for row in read_csv(tmp_path / "again.csv")] == ["3", "3"]
    assert {each["paper"] for each in run("assignments", "--alternates", "--json")} == {"2"}
    assert "There are no reciprocal bids" in run("cycles").stdout
    assert run("withdraw", "--reviewer", "Ann Lee", "--undo", "--json")["withdrawn"] is False
    run("report", "--out", "report.html")
    run("export", "--to", "easychair", "--out", "upload.csv")
    assert (tmp_path / "upload.csv").read_text() == "9,1\n8,2\n"
    assert "Bo Park" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_an_editor_names_authors_as_in_a_letter(command, sample):
    asked = ("experts", "--title", "Zeolite selectivity", "--year", 2025, "--top", 1, "--json")
    (best,) = command(*asked, home=sample)["experts"]
    found = command(
        *asked, "--author", f"Di Roy; Ann Lee <ann@example.org> ({best['institution']})", home=sample
    )
    assert (found["conflicted"][0]["reviewer"], found["conflicted"][0]["author"]) == (best["id"], "Ann Lee")


def test_affinity_and_solve_need_no_graph(command, tmp_path):
    notes = {key: {"id": key, "content": {"title": {"value": key}}} for key in ("kilns", "bones")}
    (tmp_path / "submissions.json").write_text(json.dumps(notes))
    (tmp_path / "archives").mkdir()
    for key, note in notes.items():
        (tmp_path / f"archives/~{key}.jsonl").write_text(json.dumps(note))
    command("affinity", "--submissions", "submissions.json", "--archives", "archives", "--out", "scores.csv")
    command("solve", "--scores", "scores.csv", "--per-paper", 1, "--max-load", 1, "--out", "out.csv")
    assert [tuple(row.values()) for row in read_csv(tmp_path / "out.csv")] == [
        ("kilns", "~kilns", "1.0"),
        ("bones", "~bones", "1.0"),
    ]
    np.save(tmp_path / "scores.npy", [[0.1, 0.9]])
    assert command("solve", "--scores", "scores.npy", "--per-paper", 1, "--max-load", 1, "--json") == [
        {"paper": "0", "reviewer": "1", "score": 0.9}
    ]
    assert not (tmp_path / "unused").exists()


def test_load_reports_on_standard_error_and_counts_both(command, workspace, tmp_path):
    (tmp_path / "papers.csv").write_text("title,year\n[bold]Good\x1b[2J,2020\nN/A,2021\n")
    done = command("load", "papers.csv", home=workspace)
    assert "papers.csv, line 3: title" in done.stderr
    assert re.search(r"papers 1\b.*Rejected records: 1\b", done.stdout, re.S)
    assert "[bold]Good\n" in command("cypher", "MATCH (p:Paper) RETURN p.title", home=workspace).stdout

    (tmp_path / "cut.csv.gz").write_bytes(b"not gzip")
    report = command("load", "cut.csv.gz", "papers.csv", "--json", home=workspace, status=1)
    assert (report["loaded"], report["unreadable"][0]["file"]) == ({"papers": 1}, "cut.csv.gz")


def test_load_counts_every_rejected_record_that_it_does_not_show(command, workspace, file):
    first = [f"p{number},Kilns {number},2020" for number in range(50)]
    again = [f"p{number},Glazes {number},2020" for number in range(50)]
    rows = ["id,title,year", *first, *again, *(f"q{number},,2020" for number in range(3))]
    said = command("load", file("\n".join(rows), "papers.csv"), home=workspace).stderr
    assert "3 more records were rejected" in said


def test_cypher_is_read_only_unless_asked(command, workspace):
    create = """CREATE (a:Paper {id: $id})-[r:CITES]->(:Paper)
                RETURN a, r, date('2020-01-02') AS day, 0.0 / 0 AS nan"""
    assert "--write" in command("cypher", create, "--param", "id=x", home=workspace, status=1).stderr
    assert command("cypher", create, "--param", "id=x", "--write", "--json", home=workspace) == [
        {
            "a": {"labels": ["Paper"], "properties": {"id": "x"}},
            "r": {"type": "CITES", "properties": {}},
            "day": "2020-01-02",
            "nan": None,
        }
    ]
    assert command("stats", "--json", home=workspace) == {
        "nodes": {"Paper": 2},
        "relationships": {"CITES": 1},
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["load", "absent.csv"], "absent.csv: there is no such file"),
        (["serve", "--host", "0.0.0.0"], "COLLEGIUM_API_TOKEN"),
        (["assign", "C", "--per-paper", 0, "--max-load", 1], "between 1 and"),
    ],
)
def test_a_failure_is_one_line(command, arguments, message):
    done = command(*arguments, status=1)
    (line,) = done.stderr.splitlines()
    assert message in line
    assert done.stdout == ""


def test_a_taken_port_is_reported_before_neo4j_starts(command, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in command("demo", "--port", taken.getsockname()[1], status=1).stderr
    assert not (tmp_path / "unused").exists()
