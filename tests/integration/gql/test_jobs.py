import io
import json
import zipfile

import pytest

from collegium import limits
from collegium.service import jobs
from collegium.service.data import changes
from collegium.service.jobs import store

from support.api import Api, serving, until

PAPERS = "id,title,year,authors\n1,Kilns,2001,Ann Lee\n2,,2002,Bo Wu\n"
LOAD = "mutation ($files: [Upload!]!) { startLoad(files: $files) { id } }"
BUILD = "mutation { startBuild { id } }"


def status(api, job):
    return api("query ($id: ID!) { job(id: $id) { status stage } }", id=job["id"])


def waiting(api, job):
    until(lambda: "Waiting for another" in (status(api, job)["stage"] or ""))


def test_files_are_tried_loaded_built_exported_and_undone(workspace, found):
    api, home = Api.of(workspace), workspace.settings.home
    tried = api.load({"论文 papers.csv": PAPERS}, "dryRun: true")
    assert (tried["load"]["loaded"], found("MATCH (p:Paper) RETURN p.id")) == (
        [{"name": "papers", "count": 1}],
        set(),
    )
    job = api.load({"论文 papers.csv": PAPERS})
    assert job["load"]["rejected"] == [{"file": "论文 papers.csv", "line": 3}]
    assert json.loads(api.http.get(job["files"][0]["url"]).text)["authors"] == "Bo Wu"
    assert home.name not in str(job)
    assert not list(home.glob("jobs/*/uploads"))

    built = api.ended(api(BUILD), "steps { name done }")
    assert {"name": "authors", "done": True} in built["steps"]
    assert api("{ quality { papers } }") == {"papers": 1}
    (archive,) = api.ended(api('mutation { startExport(format: "CSV") { id } }'))["files"]
    assert b"Kilns" in zipfile.ZipFile(io.BytesIO(api.http.get(archive["url"]).content)).read("papers.csv")
    assert api.http.get(archive["url"].replace("tables.zip", "..%2F..%2Fservice.sqlite")).status_code == 404

    (past,) = api("{ loads { id files } }")
    assert past["files"] == ["论文 papers.csv"]
    api.ended(api("mutation ($id: ID!) { startUndo(load: $id) { id } }", id=past["id"]))
    assert found("MATCH (p:Paper) RETURN p.id") == set()
    assert [
        (each["who"], each["action"], each["outcome"]) for each in api("{ changes { who action outcome } }")
    ] == [("loopback", action, "done") for action in ("build", "undo load", "build", "load")]


def test_a_role_loads_only_its_own_tables(workspace, found):
    chair, officer = Api.of(workspace, "chair", "C"), Api.of(workspace, "officer")
    submissions = {"submissions.csv": "id,title,reviews_needed\n1,Kilns,2\n2,Bones,many\n"}
    refused = chair.load(submissions | {"z papers.csv": PAPERS}, 'conference: "C", year: 2024')
    assert (refused["status"], refused["errorCode"]) == ("failed", "FORBIDDEN")
    assert officer.load({"papers.csv": PAPERS})["errorCode"] == "FORBIDDEN"
    assert found("MATCH (n) WHERE NOT n:Collegium RETURN count(n)") == {(0,)}
    job = chair.load(submissions, 'conference: "C", year: 2024')
    assert [each.http.get(job["files"][0]["url"]).status_code for each in (chair, officer)] == [200, 404]
    assert officer.load({"labs.csv": "name,description\nClay,kilns\n"})["status"] == "done"
    assert officer.refusal(BUILD)[0] == "FORBIDDEN"
    assert officer.ended(officer('mutation { startBuild(only: "labs") { id } }'))["status"] == "done"
    assert officer('{ labMatches(text: "kilns") { name } }') == [{"name": "Clay"}]
    assert [each["kind"] for each in chair("{ jobs { kind } }")] == ["load", "load"]


@pytest.mark.parametrize("name", ["../papers.csv", "/tmp/papers.csv", ".hidden.csv", "x" * 300])
def test_a_file_name_is_no_path(workspace, name):
    (error,) = Api.of(workspace).upload(LOAD, {name: PAPERS})["errors"]
    assert "not a plain file name" in error["message"]
    assert store.unended(workspace.settings.home) == []


def test_a_path_is_no_file(workspace, tmp_path):
    (tmp_path / "papers.csv").write_text(PAPERS)
    assert Api.of(workspace).refusal(LOAD, files=[str(tmp_path / "papers.csv")])[0] == "BAD_INPUT"


def test_a_manuscript_is_read_and_takes_in_no_file_of_the_server(workspace, tmp_path):
    (tmp_path / "private.tex").write_text("private words")
    latex = rf"\title{{Kilns}} \begin{{abstract}} Clay \input{{{tmp_path}/private}} \end{{abstract}}"
    query, api = "query ($file: Upload!) { manuscript(file: $file) { title abstract } }", Api.of(workspace)
    assert api.upload(query, {"m.tex": latex})["data"] == {
        "manuscript": {"title": "Kilns", "abstract": "Clay"}
    }
    assert api.upload(query, {"m.exe": "x"})["errors"][0]["message"].startswith("m.exe: ")


def test_jobs_keep_their_order_and_can_be_cancelled(workspace, found, monkeypatch):
    api = Api.of(workspace)
    monkeypatch.setattr(limits, "JOBS", 3)
    with workspace.writing():
        first, second = (api.upload(LOAD, {"papers.csv": f"title\n{n}"})["data"]["startLoad"] for n in "AB")
        third = api(BUILD)
        assert api.refusal(BUILD)[0] == "BUSY"
        waiting(api, first)
        assert [status(api, each)["status"] for each in (first, second, third)] == [
            "running",
            "queued",
            "queued",
        ]
        cancel = "mutation ($id: ID!) { cancelJob(id: $id) { status } }"
        assert api(cancel, id=first["id"]) == {"status": "cancelled"}
    assert api.ended(third, "steps { detail }")["steps"][0]["detail"].startswith("counted citations for 1 ")
    assert found("MATCH (p:Paper) RETURN p.title") == {("B",)}
    assert api(cancel, id=third["id"]) == {"status": "done"}
    assert changes.list_changes(workspace)[-1].outcome == "CANCELLED"


def test_a_job_outlives_the_server_and_a_killed_one_says_so(workspace, tmp_path):
    with workspace.writing():
        with serving(workspace, tmp_path / "log") as (server, api):
            killed, kept = api(BUILD), api(BUILD)
            waiting(api, killed)
            server.kill()
        store.process_of(store.unended(workspace.settings.home)[0]).kill()
    api = Api.of(workspace)
    assert (api.ended(killed)["errorCode"], api.ended(kept)["status"]) == ("INTERRUPTED", "done")


def test_a_chair_can_read_but_not_edit_while_the_graph_is_changed(workspace, load):
    load(
        "C", 2024, submissions=[{"id": "1", "title": "Kilns", "authors": "Ann"}], reviewers=[{"name": "Ann"}]
    )
    api, conflicts = Api.of(workspace), '{ conflicts(conference: "C") { rule } }'
    stored = api(conflicts)
    with workspace.writing():
        assert "warnings" not in api.post(conflicts).get("extensions", {})
        load("C", submissions=[{"id": "2", "title": "Glazes", "authors": "Bo"}])
        assert api.refusal('mutation { withdraw(conference: "C", papers: 1) { name } }')[0] == "BUSY"
        answer = api.post(conflicts)
        assert api('{ links(conference: "C") { name } }') == [{"name": "Ann"}]
    assert answer["data"]["conflicts"] == stored == [{"rule": "own_paper"}]
    assert "last stored" in answer["extensions"]["warnings"][0]


def test_a_method_is_trained_by_a_job_and_then_answers_at_once(sample):
    api, query = (
        Api.of(sample),
        '{ stars(cohort: 2017, method: "citations", label: "aric", top: 1) { label } }',
    )
    jobs.forget_ended(sample.settings.home)
    assert api(query) == api(query) == [{"label": "aric"}]
    assert api("{ jobs { kind status } }") == [{"kind": "forecast", "status": "done"}]


def test_evaluations_run_as_jobs(sample):
    api = Api.of(sample)
    backtest = api.ended(api('mutation { startBacktest(methods: "citations") { id } }'))
    assert "<svg" in api.http.get(backtest["files"][0]["url"]).text
    labs = api.ended(api('mutation { startLabEvaluation(methods: "bm25", withheld: 20) { id } }'))
    assert labs["result"]["questions"] == 20
    journals = api.ended(api("mutation { startJournalEvaluation(papers: 1) { id } }"))
    assert (journals["errorCode"], "between 20" in journals["error"]) == ("BAD_INPUT", True)


def test_a_scorer_is_trained_on_an_upload(workspace):
    api, rows = Api.of(workspace), (f"陶窑{n}\t{'陶窑' if n % 2 else '兽骨'}\t{n % 2}" for n in range(200))
    query = """mutation ($file: Upload!) {
        startTraining(pairs: $file, settings: {method: "word2vec-textcnn", epochs: 1}) { id } }"""
    job = api.ended(api.upload(query, {"pairs.tsv": "\n".join(rows)})["data"]["startTraining"])
    assert (job["error"], job["result"]["trained_on"], job["result"]["file"][:4]) == (None, 180, "HOME")


def test_an_erasure_reaches_old_jobs_and_the_record_of_changes(workspace):
    api = Api.of(workspace)
    api.load({"papers.csv": "id,title,authors\n1,Kilns,Ann Lee; Bo Wu\n"})
    ids = [each["id"] for each in api("{ authors { nodes { id } } }")["nodes"]]
    assert len(api("mutation ($ids: [ID!]!) { keepApart(ids: $ids) { caption } }", ids=ids)) == 2
    assert api.ended(api('mutation { startErase(people: "Ann Lee") { id } }'))["result"]["people"] == 1
    assert api("{ jobs { kind } }") == [{"kind": "erase"}]
    assert b"lee" not in (workspace.settings.home / "service.sqlite").read_bytes().lower()
