import csv
from pathlib import Path

import numpy as np
import pytest

from collegium.answers.reviewers.experts import ExpertSearch
from collegium.errors import InputError
from collegium.ml.encoding import runtimes
from collegium.notices import listener
from collegium.service.build import building
from collegium.service.reviewers import ask
from collegium.service.workspace import Workspace
from collegium.tables.records import Manuscript

from support.api import Api
from support.kilns import TITLE
from support.rows import paper, person


def ids(experts):
    return [expert.id for expert in experts]


@pytest.fixture
def heard():
    notices = []
    token = listener.set(lambda notice: notice.code.startswith("experts.") and notices.append(notice))
    yield notices
    listener.reset(token)


def test_a_candidate_shows_ties_that_are_too_old_for_the_policy(search, heard):
    found = search()
    assert {(each.reviewer, each.rule) for each in found.conflicted} == {
        ("quill", "own_paper"),
        ("pryce", "coauthor"),
    }
    assert [(tie.reason, tie.conflict, len(tie.works)) for tie in found.experts[0].ties] == [
        ("3 joint papers with Mara Quill (2013–2015), the latest: Glazed pottery kilns 2015", False, 3),
        ("was at Harbour University (2013–2015), as was Mara Quill (2013–2023)", False, 0),
    ]
    assert [notice.code for notice in heard] == ["experts.ends_in_window"]


@pytest.mark.parametrize(("year", "codes"), [(2023, []), (2027, ["experts.ends_before_window"])])
def test_it_says_when_the_graph_ends_before_the_policy_looks(search, heard, year, codes):
    assert search(year=year).data_ends == 2023
    assert [notice.code for notice in heard] == codes


def test_the_list_is_of_active_people_and_is_not_one_team(search):
    found = search(top=3)
    assert (ids(found.experts), found.active_since) == (["oakes", "renn", "vance"], 2020)
    assert ids(found.experts[1].teammates) == ["sorley", "tarn"]
    assert ids(search(top=3, allow_teams=True).experts) == ["oakes", "renn", "sorley"]
    *_, added = search(top=4).experts
    assert (added.id, added.notes) == ("sorley", ["a close colleague of Caspar Renn, who is listed first"])
    assert "ulric" in ids(search(active_since=0).experts)


def test_filters_by_country_seniority_and_activity(search):
    assert ids(search(countries=["秘鲁", "NO"]).experts) == ["oakes", "vance"]
    assert ids(search(exclude_countries=["Japan"], seniority="junior").experts) == ["vance"]
    assert ids(search(seniority="senior").experts) == ids(search(active_since=2023).experts) == ["oakes"]
    with pytest.raises(InputError, match="no country"):
        search(countries=["Atlantis"])


def test_excluded_and_opposed_people_are_left_out_by_any_name(search, heard):
    found = search(exclude=["oakes", "caspar@renn.example", "Zed Nobody"], opposed=["H. Vance"])
    assert ids(found.experts) == ["sorley", "tarn"]
    assert {person.id: person.reason for person in found.left_out} == {
        "oakes": "excluded by you",
        "renn": "excluded by you",
        "vance": "may be H. Vance, who is opposed by the authors",
    }
    assert "Zed Nobody" in heard[-1]


def test_suggested_reviewers_are_shown_with_all_that_speaks_against_them(search):
    names = [
        "Isolde Pryce (Moor University)",
        "Tobin Oakes <oakes77@mail.example>",
        "Greta Ulric",
        "Zed Nobody",
    ]
    found = search(suggested=names)
    listed = {expert.name: expert for expert in found.suggested}
    assert [tie.kind for tie in listed["Isolde Pryce"].ties if tie.conflict] == ["coauthor"]
    assert "their papers give another address: tobin@oakes.example" in listed["Tobin Oakes"].notes
    assert listed["Greta Ulric"].last_year == 2010
    assert (listed["Zed Nobody"].score, listed["Zed Nobody"].weak) == (0, True)
    assert [expert.id for expert in found.experts if expert.suggested] == ["oakes"]


def test_the_command_reads_a_document_and_writes_the_short_list(search, workspace, command, file, tmp_path):
    document = file(f"# {TITLE}\n\n## Abstract\n\nWe fired pottery.\n", "ms.md")
    asked = ["experts", "--manuscript", document, "--author", "Mara Quill", "--year", 2024, "--top", 3]
    shown = command(*asked, "--suggested", "=Zed Nobody", "--exclude", "renn", home=workspace).stdout
    assert all(text in shown for text in ("3 joint papers", "Same team: Fenwick Tarn", "excluded by you"))
    command(*asked, "--suggested", "=Zed Nobody", "--out", "short.csv", home=workspace)
    rows = list(csv.DictReader((tmp_path / "short.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["list"], row["name"]) for row in rows] == [
        ("others", "Tobin Oakes"),
        ("others", "Caspar Renn"),
        ("others", "Hollis Vance"),
        ("suggested", "'=Zed Nobody"),
    ]
    assert rows[0]["ties"].startswith("3 joint papers")


SENSES = {"one": ["kiln furnace", "cattle oxen"], "many": ["cattle oxen ganado 牛", "kiln furnace horno 窑"]}


@pytest.mark.parametrize(
    ("title", "expert"),
    [("A furnace", "potter"), ("窑", "potter"), ("El ganado de la sierra y del valle", "herder")],
)
def test_candidates_are_found_by_meaning_in_any_language(
    workspace, load, monkeypatch, tmp_path, title, expert
):
    """Two stand-in models know the same senses, in other dimensions. Only one knows other languages."""

    def open_model(model, *_):
        def senses(text):
            return [
                any(word in text.lower() for word in sense.split()) + 0.01
                for sense in SENSES[Path(model).name]
            ]

        return lambda texts: np.array([*map(senses, texts)])

    monkeypatch.setattr(runtimes, "open_model", open_model)
    load(papers=[paper("Old kilns", 2020, person("potter")), paper("Cattle", 2020, person("herder"))])
    for name in SENSES:
        (tmp_path / name).mkdir()
    models = {"encoder": f"{tmp_path}/one", "multilingual_encoder": f"{tmp_path}/many", "cache": tmp_path}
    with Workspace(workspace.settings.model_copy(update=models)) as encoding:
        building.build(encoding, ["experts"])
        (best,) = ask.recommend(encoding, Manuscript.typed(title), top=1, search=ExpertSearch()).experts
        assert (best.id, best.weak) == (expert, False)
        assert ask.ask(encoding, Manuscript.typed(title), method="tfidf") == []


def test_an_authors_other_surname_and_mistyped_institution_still_give_conflicts(search):
    found = search(authors=["Caspar Lind-Renn", "Ida Nobody (Harbuor University)"], year=2016)
    told = {(each.reviewer, each.rule, each.certain) for each in found.conflicted}
    assert {("renn", "own_paper", False), ("oakes", "institution", False)} <= told


def test_a_search_says_when_only_its_own_step_is_built(workspace, load, caplog):
    load(papers=[paper("Old kilns", 2020, person("potter"))])
    building.build(workspace, ["experts"])
    ask.ask(workspace, Manuscript.typed("Kilns"))
    assert "has not built authors" in caplog.text


def test_a_search_without_authors_says_that_no_conflict_was_checked(search, workspace, command, file):
    document = file(f"# {TITLE}\n\nMara Quill\n\n## Abstract\n\nWe fired pottery.\n", "ms.md")
    shown = " ".join(command("experts", "--manuscript", document, home=workspace).stderr.split())
    assert "no conflict of interest was checked" in shown
    assert "Name every author with `--author`" in shown
    answer = Api.of(workspace).post("query ($t: String!) { experts(title: $t) { activeSince } }", t=TITLE)
    assert "Name every author in `authors`" in str(answer["extensions"]["warnings"])


def test_the_authors_of_a_preprint_do_not_review_its_manuscript(search, load, workspace, heard):
    load(papers=[{"title": f"{TITLE.upper()}.", "year": 2023, "authors": "Quill, Mara; Wren, Ada"}])
    load(papers=[{"title": "Glazed pottery in kilns", "year": 2023, "authors": "Wren, Ada; Yule, Ben"}])
    building.build(workspace, ["citations", "authors", "experts"])
    found = search()
    rules = {(each.reviewer_name, each.rule) for each in found.conflicted}
    assert {("Wren, Ada", "own_paper"), ("Yule, Ben", "coauthor")} <= rules
    assert {"Wren, Ada", "Yule, Ben"}.isdisjoint(expert.name for expert in found.experts)
    assert heard[0].endswith("count as the manuscript's too: Wren, Ada")


def test_an_author_is_passed_over_once_and_as_the_author(search, workspace, command):
    asked = ["--title", TITLE, "--author", "Mara Quill (Harbour University)", "--year", 2024]
    lines = command("experts", *asked, home=workspace).stdout.partition("Passed over")[2].splitlines()
    (own,) = (line for line in lines if line.startswith("Mara Quill"))
    assert "wrote this" in own
