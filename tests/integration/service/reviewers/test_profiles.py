"""A committee's papers: fetched from OpenAlex, and left out of a profile."""

import csv

import pytest

from collegium.errors import NotFoundError, RemoteError
from collegium.service.data import loading
from collegium.service.data.erase import erasure
from collegium.service.reviewers import read
from collegium.service.reviewers.committee import conferences, conflicts, duplicates, links, profiles
from collegium.service.reviewers.committee.reviewer_harvest import harvest_reviewers
from collegium.service.workspace import Workspace
from collegium.settings import Settings
from collegium.tables.records import Settlement

from support.api import Api
from support.graphs import snapshot
from support.openalex import orcid, profile, serving, work_by
from support.rows import committee, paper, person, submission

ANN = profile(1, "Ann Pike", "I1", orcid=f"https://orcid.org/{orcid(1)}")
BEN, WEI, OTHER_WEI = profile(2, "Ben Ivory"), profile(3, "Wei Wang", "I4"), profile(4, "Wei Wang", "I4")
UNA = profile(5, "Una Lark", "I2")
REVIEWERS = [
    {"id": "ann", "name": "Ann Reed", "orcid": orcid(1), "email": "secret@north.test"},
    {"id": "ben", "name": "Ben Ivory", "affiliation": "Dept of Zoology, Univ. of Otago, Dunedin"},
    {"id": "wei", "name": "王伟", "affiliation": "北京大学"},
    {"id": "zed", "name": "Zed Nowhere", "areas": "secret"},
]


@pytest.fixture
def server(monkeypatch):
    yield from serving(monkeypatch)


@pytest.fixture
def home(workspace, server, load):
    server.authors = [ANN, BEN, WEI, OTHER_WEI, UNA]
    server.works = [
        work_by(1, "Kilns of the valley", ANN),
        work_by(2, "Swifts of the coast", BEN, UNA),
        work_by(3, "Bronze mirrors", WEI),
        work_by(4, "Quantum dots", OTHER_WEI),
    ]
    load(
        "Secret", 2026, reviewers=REVIEWERS, submissions=[submission("1", "Una Lark", title="Secret swifts")]
    )
    with Workspace(Settings(**dict(workspace.settings) | {"openalex_url": server.url})) as home:
        yield home


def standing(home):
    return {link.reviewer: (link.status, link.papers) for link in links.links(home, "Secret")}


def test_from_an_export_alone_to_papers_and_conflicts(home, server, command, tmp_path, monkeypatch):
    monkeypatch.setenv("COLLEGIUM_OPENALEX_URL", server.url)
    shown = command("harvest", "openalex", "--conference", "Secret", home=home).stdout
    assert "found in OpenAlex: 2 of 4" in shown
    assert "openalex:A4 = Wei Wang (Peking University, papers: 2, Ancient Pottery)" in shown
    sure = {"ann": ("linked", 1), "ben": ("linked", 1), "zed": ("missing", 0)}
    assert standing(home) == sure | {"wei": ("ambiguous", 0)}
    assert {(found.pair, found.rule) for found in conflicts.conflicts(home, "Secret")} >= {
        (("1", "ben"), "coauthor")
    }
    assert not {"secret", "lark", "zoology"} & set(str(server.asked).lower().replace("'", " ").split())

    command("links", "Secret", "--out", "links.csv", home=home)
    with (tmp_path / "links.csv").open(encoding="utf-8-sig") as file:
        listed = [
            row | {"author_id": "A3"} if row["reviewer"] == "wei" else row for row in csv.DictReader(file)
        ]
    with (tmp_path / "settled.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, listed[0])
        writer.writeheader()
        writer.writerows(listed)
    assert "not read" not in command("links", "Secret", "--settle", "settled.csv", home=home).stderr
    assert standing(home) == sure | {"wei": ("linked", 1)}
    server.asked.clear()
    again = harvest_reviewers(home, "Secret")
    assert (again.found, again.finished) == (3, True)
    assert all("from_publication_date" in query["filter"] for query in server.asked)
    assert [work.title for work in profiles.profile(home, "Secret", "wei")] == ["Bronze mirrors"]
    refused = command("harvest", "openalex", "--conference", "Secret", "--topic", "T1", home=home, status=2)
    assert "only years" in refused.stderr


def test_searches_outlast_a_failure_and_a_corrected_reviewer_is_sought_again(home, server, load):
    server.script = [None, None, None, (429, {"error": "Spent"}, ("Retry-After", "9000"))]
    with pytest.raises(RemoteError, match="150 minutes"):
        harvest_reviewers(home, "Secret")
    assert standing(home)["ben"] == ("unfetched", 0)
    server.asked.clear()
    assert harvest_reviewers(home, "Secret").finished
    assert "ivory" not in str(server.asked)
    load("Secret", reviewers=[{"id": "ben", "name": "Una Lark", "affiliation": "North University Hospital"}])
    harvest_reviewers(home, "Secret")
    assert [link.author_id for link in links.links(home, "Secret") if link.reviewer == "ben"] == [
        ["openalex:A5"]
    ]


def test_a_namesake_who_came_as_a_coauthor_is_not_taken_on_trust(home, server):
    server.works.append(work_by(5, "Glazes under the microscope", ANN, OTHER_WEI))
    (wei,) = (link for link in harvest_reviewers(home, "Secret").doubtful if link.reviewer == "wei")
    assert {choice.id for choice in wei.choices} == {"openalex:A3", "openalex:A4"}
    links.settle(home, "Secret", [Settlement.parse({"reviewer": "wei", "author_id": "openalex:A4"})])
    assert standing(home)["wei"] == ("linked", 2)
    erasure.erase(home, ["openalex:A4"])
    assert "openalex:A4" not in str(snapshot(home))


def test_a_chair_harvests_as_a_job_that_other_chairs_do_not_see(home):
    api = Api.of(home, "chair", "Secret")
    job = api('mutation { startReviewerHarvest(conference: "Secret", firstYear: 2020) { id } }')
    ended = api.ended(job, "reviewerHarvest { found loaded doubtful { reviewer } }")
    doubtful = [{"reviewer": "wei"}, {"reviewer": "zed"}]
    assert ended["reviewerHarvest"] == {"found": 2, "loaded": 4, "doubtful": doubtful}
    assert str(home.settings.home) not in str(ended)
    assert Api.of(home, "chair", "Other")("{ jobs { id } }") == []


def test_a_paper_that_is_left_out_gives_conflicts_and_no_expertise(workspace, load, command):
    joint = paper("Joint", 2025, person("Ben"), person("Una")) | {"doi": "10.1000/Joint"}
    load(papers=[joint, paper("Own", 2024, person("Ben"))])
    citing = submission("1", person("Una"), references=["Joint"])
    load("C", 2026, submissions=[citing], reviewers=committee("Ben"))

    def counted():
        found = read.committee(workspace.graph, conferences.find_conference(workspace, "C"))
        return [work["id"] for work in found.reviewers[0].papers], len(read.citations(workspace.graph, "C"))

    listed = command(
        "profile", "C", "Ben", "--leave-out", "https://doi.org/10.1000/joint", "--json", home=workspace
    )
    assert [(work["id"], work["left_out"]) for work in listed] == [("Joint", True), ("Own", False)]
    assert [conflict.rule for conflict in conflicts.conflicts(workspace, "C")] == ["coauthor"]
    assert counted() == (["Own"], 0)
    profiles.leave_out(workspace, "C", "Ben", ["Own"])
    loading.undo(workspace, loading.past_edits(workspace)[0].id)
    assert counted() == (["Joint"], 1)
    profiles.leave_out(workspace, "C", "Ben", ["Own"], undo=True)
    assert counted() == (["Joint", "Own"], 1)
    with pytest.raises(NotFoundError, match="not the id or DOI of a paper of Ben"):
        profiles.leave_out(workspace, "C", "Ben", ["Another"])


def test_near_duplicates_are_listed_until_one_is_withdrawn(workspace, load, command):
    twins = [
        submission(key, "Una Lark", who, title="Counting swifts at dusk")
        for key, who in ((9, "Bo Li"), (10, "Cy Ng"))
    ]
    load("C", 2026, submissions=[*twins, submission(3, title="Mending nets")])
    (pair,) = command("duplicates", "C", "--json", home=workspace)
    assert (pair["paper"], pair["other_paper"], pair["shared_authors"]) == ("9", "10", ["Una Lark"])
    conferences.withdraw(workspace, "C", papers=["10"])
    assert duplicates.near_duplicates(workspace, "C") == []
