"""Which kind a table is, and what is read from a chair's spreadsheet."""

import json
from pathlib import Path

import pytest

from collegium.errors import InputError
from collegium.etl.intake.reading import Reading
from collegium.etl.readers.finding import find_sources

TITLES = "id,title,abstract,authors\n1,Soft state,On timers.,Di Roy\n"
MORE_TITLES = "id,title,abstract,authors\n2,Hard state,On disks.,Ed Fox\n"
PUBLISHED = "id,title,year,venue,doi\np1,Timers,2019,Networks,10.5555/t\n"
PEOPLE = "name,email\nAnn Lee,ann@north.example\n"
LABS = "name,institution,members\nKiln Lab,North University,Ann Lee\n"
RIS = "TY  - JOUR\nTI  - Timers\nAU  - Lee, Ann\nPY  - 2019\nER  - \n"
HOTCRP = json.dumps([{"pid": 1, "title": "Soft state"}])


@pytest.mark.parametrize("name", ["papers.csv", "list.csv", "reviewers.csv", "outputs.csv", "论文.csv"])
@pytest.mark.parametrize(
    "header",
    [
        "id,title,abstract,authors",
        "Paper ID,Paper Title,Abstract,Authors",
        "Submission #,Title,Abstract (max. 300 words),Author(s)",
        "No.,Title of paper,Summary,Author names",
        "Number,Title,Abstract,Presenter",
        "Paper,Title,Abstract text,Authors",
        "Abstract ID,Abstract title,Description,Speaker",
        "稿件编号,论文题目,摘要,作者",
        "序號,論文標題,內容摘要,作者姓名",
        "编号 ID,题目/Title,摘要 Abstract,作者（全部）",
    ],
)
def test_a_table_of_titles_is_submissions(read, name, header):
    found = read({name: f"{header}\nA-1,Soft state,On timers.,Di Roy and Ed Fox\n"})
    assert found.counts == {"submissions": 1}
    (paper,) = found["submissions"]
    assert (paper.id, paper.title, paper.abstract) == ("A-1", "Soft state", "On timers.")
    assert [author.name for author in paper.authors] == ["Di Roy", "Ed Fox"]


@pytest.mark.parametrize("name", ["Programme committee.csv", "reviewers.csv", "labs.csv", "submissions.csv"])
@pytest.mark.parametrize(
    ("header", "person"),
    [
        ("Name,E-mail address,Institution,Expertise,Max papers", "Ann Lee"),
        ("No.,Title,Full name,Email,Organisation,Topics,Quota", "1,Prof.,Ann Lee"),
        ("ID,Title,Name,Email,Affiliation,Keywords,Max", "1,Dr,Ann Lee"),
        ("First Name,Last Name,E-mail,Organization,Research interests,Capacity", "Ann,Lee"),
        ("First name,Last name,Email,Affiliation,Areas of expertise,Max", "Ann,Lee"),
        ("Name,Surname,Mail,University,Fields,Maximum load", "Ann,Lee"),
        ("Reviewer,Reviewer email,Employer,Subject areas,Quota", "Ann Lee"),
        ("序号,专家姓名,电子邮箱,工作单位,研究方向,最多审稿数", "1,Ann Lee"),
    ],
)
def test_a_table_of_people_is_reviewers(read, name, header, person):
    found = read(
        {name: f'Our committee\n{header}\n{person},ann@north.example,North University,"Kilns, Bones",4\n'}
    )
    assert found.counts == {"reviewers": 1}
    (member,) = found["reviewers"]
    assert (member.name, member.email, member.max_load) == ("Ann Lee", "ann@north.example", 4)
    assert member.affiliation == ["North University"]
    assert ", ".join(member.areas) == "Kilns, Bones"


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Authors,Author emails,Institutions", "Di Roy; Ed Fox,di@e.example; ed@w.example,East; West"),
        ("Authors,Emails,Affiliation", '"Di Roy, Ed Fox","di@e.example, ed@w.example",East; West'),
        (
            "Authors,Contact author,Contact email,Contact institution",
            "Di Roy <di@e.example> (East); Ed Fox,Ed Fox,ed@w.example,West",
        ),
        ("Authors,Email", "Di Roy <di@e.example> (East); Ed Fox (West),ed@w.example"),
        (
            "Author 1,Email 1,Affiliation 1,Author 2,Author 2 email,Author 2 affiliation",
            "Di Roy,di@e.example,East,Ed Fox,ed@w.example,West",
        ),
        (
            "First name,Last name,Email,Institution,Co-authors",
            "Di,Roy,di@e.example,East,Ed Fox <ed@w.example> (West)",
        ),
        (
            "第一作者,第一作者邮箱,第一作者单位,通讯作者,通讯作者邮箱,通讯作者单位",
            "Di Roy,di@e.example,East,Ed Fox,ed@w.example,West",
        ),
    ],
)
def test_a_byline_is_gathered_from_its_columns(read, header, cells):
    (paper,) = read({"in.csv": f"Paper ID,Title,Abstract,{header}\n1,Soft state,,{cells}\n"})["submissions"]
    assert [(author.name, author.email, author.affiliations) for author in paper.authors] == [
        ("Di Roy", "di@e.example", ["East"]),
        ("Ed Fox", "ed@w.example", ["West"]),
    ]


def test_a_withdrawn_submission_is_left_out(read):
    found = read({"in.csv": "Paper ID,Title,Status\nA,Soft state,Withdrawn\n2.0,Hard state,Received\n"})
    assert [paper.id for paper in found["submissions"]] == ["2"]
    assert found.reading.export.left_out["submissions"] == {"a"}


def test_a_sheet_with_some_of_a_systems_headers_loses_no_column(read):
    text = 'Paper ID,Paper Title,Abstract,Authors,Keywords\n1,Soft,,"Di Roy, Ed Fox and Flo Ng",timers\n'
    for kept in (text, text.replace(",Keywords", "").replace(",timers", "")):
        (paper,) = read({"in.csv": kept})["submissions"]
        assert [author.name for author in paper.authors] == ["Di Roy", "Ed Fox", "Flo Ng"]
        assert paper.areas == ["timers"] * (kept is text)


@pytest.mark.parametrize(
    ("files", "kind", "counts"),
    [
        ({"papers.csv": TITLES, "posters.csv": MORE_TITLES}, None, {"submissions": 2}),
        ({"all.xlsx": {"Papers": TITLES, "Sheet2": PEOPLE}}, None, {"submissions": 1, "reviewers": 1}),
        ({"papers.csv": MORE_TITLES, "late submissions.csv": TITLES}, None, {"submissions": 2}),
        ({"papers.csv": TITLES, "submissions.csv": TITLES}, None, {"papers": 1, "submissions": 1}),
        (
            {"old.csv": PUBLISHED, "new.csv": TITLES, "groups.csv": LABS},
            None,
            {"papers": 1, "submissions": 1, "labs": 1},
        ),
        ({"papers.csv": TITLES, "data.json": HOTCRP}, None, {"papers": 1, "submissions": 1}),
        ({"found.ris": RIS, "pc.csv": PEOPLE}, None, {"papers": 1, "reviewers": 1}),
        ({"a.csv": "Paper ID,Title,Reviewer,Preference\n1,Soft,Ann Lee,yes\n"}, None, {"bids": 1}),
        (
            {"a.csv": "Paper ID,Title,Abstract,Name,Preference\n1,S,On,Di Roy,oral\n"},
            None,
            {"submissions": 1},
        ),
        ({"a.csv": "ID,Title,Your name,Abstract\n1,Student life,Di Roy,On it\n"}, None, {"submissions": 1}),
        ({"COI.csv": "Paper ID,Reviewer name\n1,Ann Lee\n"}, None, {"conflicts": 1}),
        (
            {"papers.csv": PUBLISHED, "reviewers.csv": PEOPLE},
            "submissions",
            {"submissions": 1, "reviewers": 1},
        ),
        (
            {"all.xlsx": {"Papers": PUBLISHED, "PC": PEOPLE}},
            "submissions",
            {"submissions": 1, "reviewers": 1},
        ),
        ({"bids.csv": "paper,reviewer\n1,Ann Lee\n"}, "conflicts", {"conflicts": 1}),
        (
            {"users.csv": "First Name,Last Name,Email,Organization\nAnn,Lee,a@n.example,North\n"},
            "reviewers",
            {"reviewers": 1},
        ),
        ({"data.json": HOTCRP, "pc.csv": PEOPLE}, "submissions", {"submissions": 1, "reviewers": 1}),
    ],
)
def test_the_kinds_of_a_conferences_load(read, files, kind, counts):
    found = read(files, kind=kind)
    assert (found.counts, found.problems, found.reading.unreadable) == (counts, [], [])


@pytest.mark.parametrize(
    ("files", "kind", "counts"),
    [
        ({"labs.csv": "name\nKilns\n"}, None, {"labs": 1}),
        ({"labs.csv": "name\nKilns\n"}, "venues", {"venues": 1}),
        ({"export.csv": "lab,kind,title\nL,paper,Kilns\n"}, None, {"outputs": 1}),
        ({"lab outputs 2024.csv": "lab,kind,title\nL,paper,Kilns\n"}, None, {"outputs": 1}),
        ({"export.csv": "Paper ID,Title,Abstract\n1,Kilns,\n"}, None, {"papers": 1}),
        ({"export.csv": "Paper ID,Paper Title,Title,Abstract\n1,K,Kilns,\n"}, "papers", {"papers": 1}),
        ({"export.csv": "name\nKilns\n", "papers.csv": TITLES}, "labs", {"labs": 1, "papers": 1}),
        ({"late submissions.csv": "id,title,year\n1,Secret,2027\n"}, None, {}),
        ({"committee.csv": "Name,E-mail address,Institution\nAnn Lee,a@n.example,North\n"}, None, {}),
    ],
)
def test_the_kinds_of_a_load_without_a_conference(read, files, kind, counts):
    found = read(files, conference=None, kind=kind)
    assert found.counts == counts
    assert ["--conference" in each.cause for each in found.reading.unreadable] == [True] * (not counts)


@pytest.mark.parametrize(
    ("files", "kind", "message"),
    [
        (
            {"papers.csv": PUBLISHED},
            None,
            "papers.csv: it could hold submissions or papers.*--kind submissions",
        ),
        ({"papers.csv": "id,title\n2,Hard\n", "late submissions.csv": TITLES}, None, "papers.csv: it could"),
        ({"in.csv": "id,title,name\n1,Soft state,Di Roy\n"}, None, "submissions or reviewers"),
        ({"in.csv": "paper,reviewer\n1,Ann Lee\n"}, None, "bids or conflicts"),
        ({"labs.csv": "name\nAnn Lee\n"}, None, "reviewers or labs"),
        ({"in.csv": "Talk,Description\nSoft state,On timers.\n"}, None, "submissions or demands"),
        ({"papers.csv": "title\nSoft state\n"}, None, "needs the column id"),
        ({"in.csv": TITLES, "papers.csv": "title\nHard\n"}, "submissions", "needs the column id"),
        ({"in.csv": TITLES, "found.ris": RIS}, "submissions", "found.ris: it is not a table of submissions"),
        (
            {"papers.csv": PUBLISHED, "submissions.csv": TITLES},
            "papers",
            "show these submissions to everyone",
        ),
        ({"in.csv": LABS}, "submissions", "needs the column id, title"),
    ],
)
def test_a_doubt_refuses_the_load_before_its_first_record(read, files, kind, message):
    with pytest.raises(InputError, match=message):
        read(files, kind=kind)
    with pytest.raises(InputError, match="Nothing was loaded"):
        next(Reading("Meet", kind).all_entries(find_sources([*map(Path, files)], "utf-8")))


@pytest.mark.parametrize(
    "author",
    [
        {"fullname": "Di Roy", "institutions": [{"name": "East Labs"}]},
        {"first_name": "Di", "last_name": "Roy", "affiliation": "East Labs"},
        {"given": "Di", "family": "Roy", "affiliation": [{"name": "East Labs"}]},
        {"name": {"first": "Di", "last": "Roy"}, "organization": "East Labs"},
    ],
)
@pytest.mark.parametrize(
    "paper",
    [
        lambda authors: {"id": 1, "title": "Soft", "authors": authors},
        lambda authors: {"id": 1, "title": "Soft", "authors": json.dumps(authors)},
        lambda authors: {"pid": 1, "title": "Soft", "authors": authors},
        lambda authors: {"id": "a", "content": {"title": "Soft", "authors": {"value": authors}}},
    ],
    ids=["table", "cell", "HotCRP", "OpenReview"],
)
def test_an_author_can_be_an_object(read, paper, author):
    (submission,) = read({"in.json": json.dumps([paper([author])])})["submissions"]
    assert [(each.name, each.affiliations) for each in submission.authors] == [("Di Roy", ["East Labs"])]


def test_an_object_is_never_taken_for_a_name(read):
    note = {"id": "a", "content": {"title": "Soft", "authors": [{"nickname": "Di"}]}}
    found = read({"in.json": json.dumps([note]), "in.csv": "id,title,authors\n1,Hard,[{'name': 'Di'}]\n"})
    assert (found.counts, len(found.problems)) == ({}, 2)


def test_an_empty_file_is_not_taken_for_a_conference_systems(read):
    (problem,) = read({"list.csv": ""}, conference=None).reading.unreadable
    assert problem.cause == "it is empty"
