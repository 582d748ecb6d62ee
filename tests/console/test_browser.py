import json
import sys
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest
from playwright.sync_api import expect

from collegium import cypher
from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.answers.reviewers.assignments import RunSettings
from collegium.answers.reviewers.solving import Quotas
from collegium.graph.server import browser
from collegium.graph.server.process import Server
from collegium.service.admin import database
from collegium.service.admin.database import prepare_browser
from collegium.service.data import demo
from collegium.service.reviewers.assignment import assigning, runs
from collegium.service.reviewers.committee import conflicts

from support.pages import chromium_page

NAME, ID, REVIEWER = browser.SAMPLE_PERSON, "sample-author-377", "R33"
DROP = """(target, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "favourites.zip"));
    target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


@pytest.fixture(scope="module")
def assigned(sample):
    """The sample after two runs, of which only the latest must show."""
    settings = RunSettings(Quotas(per_paper=3, max_load=4), affinity=AffinitySettings("tfidf"))
    for _ in range(2):
        assigning.assign(sample, "SampleConf", settings)
    return sample


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    """The sample's files, which tell the truth without the graph."""
    demo.generate(folder := tmp_path_factory.mktemp("tables"))
    return lambda name: [*map(json.loads, (folder / f"{name}.jsonl").read_bytes().splitlines())]


@pytest.fixture
def joint_papers(table):
    """With each collaborator, and under the person's own id all their papers."""
    bylines = ([author["id"] for author in paper["authors"]] for paper in table("papers"))
    return Counter(author for byline in bylines if ID in byline for author in byline)


@pytest.fixture
def saved(assigned):
    def run(name, person=NAME):
        (file,) = (each for each in cypher.names("browser") if each.partition("_")[2] == name)
        return database.cypher(assigned, cypher.query(file), {"person": person})

    return run


@contextmanager
def signed_in(workspace):
    entrance = prepare_browser(workspace)
    with chromium_page() as page:
        page.goto(entrance.url)
        page.get_by_test_id("password").fill(Path(entrance.password_file).read_text())
        page.get_by_test_id("connect").click()
        expect(page.get_by_test_id("frame").first).to_contain_text("node.Author")
        yield page


def typed(page, text):
    page.get_by_test_id("activeEditor").click()
    page.keyboard.insert_text(text)
    page.get_by_test_id("editor-Run").click()
    return page.get_by_test_id("frame").first


def column(rows, name):
    return [row[name] for row in rows]


def descending(values):
    return values == sorted(values, reverse=True) and values[0] > values[-1]


def test_each_step_of_the_guide_runs_as_it_is_shown(assigned):
    for step in browser.steps():
        assert database.cypher(assigned, step.query, {"person": NAME}), step.title


def test_the_people_to_start_from_are_the_central_reviewers(saved):
    rows = saved("people")
    assert column(rows, "reviews") == [True] * 25
    assert descending(column(rows, "pagerank"))


def test_a_person_is_found_by_name_or_id(saved, joint_papers):
    (row,) = saved("scores")
    assert (row["id"], row["papers"]) == (ID, joint_papers[ID])
    assert row["pagerank"] > 0 < row["star_probability"] < 1
    assert saved("scores", ID) == [row]
    assert saved("scores", "Nobody") == []


def test_the_collaborators_are_the_closest(saved, joint_papers):
    rows = saved("collaborators")
    del joint_papers[ID]
    closest = sorted(joint_papers.items(), key=lambda pair: (-pair[1], pair[0]))[:12]
    shown = {row["collaborator"]["properties"]["id"]: row["tie"]["properties"]["papers"] for row in rows}
    assert shown == dict(closest)
    assert all(column(rows, "institution"))


def test_the_rising_stars_are_collaborators(saved, joint_papers):
    rows = saved("rising_stars")
    assert column(rows, "joint_papers") == [joint_papers[each] for each in column(rows, "id")]
    assert descending(column(rows, "star_probability"))


def test_the_conflicts_are_those_of_the_command_and_have_their_paths(saved, sample):
    expected = [each for each in conflicts.conflicts(sample, "SampleConf") if each.reviewer == REVIEWER]
    assert sorted((row["paper"], row["reason"]) for row in saved("conflicts")) == sorted(
        (each.paper, each.reason) for each in expected
    )
    paths = {row["conflict"]["nodes"][-1]["properties"]["id"]: row for row in saved("conflict_paths")}
    assert paths.keys() == {each.paper for each in expected}
    assert [path["nodes"][1]["properties"]["name"] for path in paths["S3"]["coauthors"]] == [
        "Markel Isgarpel"
    ]
    assert [node["properties"].get("name") for node in paths["S4"]["colleagues"][0]["nodes"][:2]] == [
        NAME,
        "University of Holzelkel (fictional)",
    ]


def test_the_assignments_are_the_latest_runs(saved, assigned):
    pairs = runs.assignments(assigned, runs.find_run(assigned, "SampleConf"))
    expected = sorted((pair.paper, pair.score) for pair in pairs if pair.reviewer == REVIEWER)
    assert sorted((row["paper"], row["score"]) for row in saved("assignments")) == expected != []


def test_the_journals_suit_the_persons_submissions(saved, table):
    rows = saved("journals")
    own = {each["id"] for each in table("submissions") if ID in column(each["authors"], "id")}
    best = {row["paper"]: row["venue"] for row in rows if row["rank"] == 1}
    assert best.keys() == own
    assert "Catalysis" in best["S3"]
    assert max(column(rows, "rank")) <= 3


def test_the_demands_are_for_the_labs_around_and_ones_own_come_first(saved, table, joint_papers):
    near = {lab["name"] for lab in table("labs") if joint_papers.keys() & column(lab["members"], "id")}
    rows = saved("demands")
    assert set(column(rows, "lab")) <= near
    assert descending(column(rows, "score"))

    lab = table("labs")[0]
    first = saved("demands", lab["members"][0]["id"])[0]
    assert (first["lab"], first["own_lab"]) == (lab["name"], True)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_the_command_opens_the_page_only_when_it_should(command, sample, tmp_path):
    opener, opened = tmp_path / "opener", tmp_path / "opened"
    opener.write_text(f'#!/bin/sh\necho "$@" > "{opened}"\n')
    opener.chmod(0o700)
    entrance = command("browser", "--json", home=sample, BROWSER=str(opener))
    printed = command("browser", "--no-open", home=sample, BROWSER=str(opener)).stdout
    assert not opened.exists()
    assert all(entrance[name] in printed for name in ("url", "password_file", "favourites"))
    assert Server(sample.settings).password not in printed + str(entrance)

    assert not command("browser", home=sample, BROWSER=str(opener)).stderr
    assert opened.read_text().strip() == entrance["url"]
    assert "yourself" in command("browser", home=sample, BROWSER="", DISPLAY="", WAYLAND_DISPLAY="").stderr


def test_a_named_server_gets_the_files_to_drop(command, sample, tmp_path):
    server = Server(sample.settings)
    printed = command("browser", NEO4J_URI=server.uri, NEO4J_PASSWORD=server.password).stdout
    home = tmp_path / "unused"
    assert server.uri in printed
    assert server.password not in printed
    assert str(home / "browser" / "style.grass") in printed
    assert len(ZipFile(home / "browser" / "favourites.zip").namelist()) == len(browser.steps())
    assert not (home / "neo4j").exists()


def test_neo4j_serves_the_files_and_allows_no_other_source(sample):
    for name, content in browser.files().items():
        served = httpx.get(f"{database.status(sample).browser}collegium/{name}", trust_env=False)
        assert served.content == content
        assert served.headers["Content-Security-Policy"].startswith("default-src 'self';")


def test_an_analyst_signs_in_plays_the_guide_and_keeps_its_queries(assigned, saved):
    with signed_in(assigned) as page:
        guide, newest = page.get_by_test_id("guidesDrawer"), page.get_by_test_id("frame").first
        with page.expect_download() as download:
            guide.get_by_text("download them").click()
        guide.get_by_label("Name or id").clear()
        guide.get_by_label("Name or id").press_sequentially(ID)
        guide.locator(".runnable i").click()
        expect(newest).to_contain_text(f'"person": "{ID}"')

        shown = [
            saved("people")[0]["id"],
            f'"{NAME}"',
            "COAUTHORED (",
            saved("rising_stars")[0]["id"],
            saved("conflicts")[0]["title"],
            "CONFLICTS_WITH (",
            saved("assignments")[0]["title"],
            saved("journals")[0]["venue"],
            saved("demands")[0]["lab"],
        ]
        for step, text in zip(browser.steps(), shown, strict=True):
            page.get_by_test_id("guideNextSlide").click()
            expect(guide).to_contain_text(step.title)
            guide.locator(".runnable i").click()
            expect(newest).to_contain_text(text)
        assert page.locator(".relationship [fill='#D62F3A']").count() == len(saved("conflicts"))

        page.get_by_test_id("main").evaluate(DROP, list(download.value.path().read_bytes()))
        page.get_by_test_id("navigationFavorites").click()
        page.get_by_test_id("expandFolder-Collegium").click()
        for step in browser.steps():
            expect(page.get_by_test_id(f"scriptTitle-{step.title}")).to_be_visible()
        page.get_by_test_id("scriptTitle-Their conflicts").click()
        page.get_by_test_id("editor-Run").click()
        expect(newest).to_contain_text(saved("conflicts")[0]["reason"])


@pytest.mark.parametrize("opening", ["", ":auto "])
def test_a_query_in_browser_cannot_change_the_graph(sample, opening):
    before = sample.graph.last_change()
    with signed_in(sample) as page:
        result = typed(page, f"{opening}MATCH (paper:Paper) DETACH DELETE paper")
        expect(result).to_contain_text("Writing in read access mode not allowed")
    assert sample.graph.last_change() == before


def test_a_query_of_the_library_runs_with_typed_parameters(assigned):
    query = cypher.query("library/likely_collaborators")
    likeliest = database.cypher(assigned, query, {"author": ID, "since": None, "top": 10})[0]["name"]
    with signed_in(assigned) as page:
        expect(typed(page, f":param {{author: '{ID}', since: null, top: 10}}")).to_contain_text(
            "Successfully"
        )
        result = typed(page, query)
        result.get_by_test_id("cypherFrameSidebarTable").click()
        expect(result).to_contain_text(likeliest)
