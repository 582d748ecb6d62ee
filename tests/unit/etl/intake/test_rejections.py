"""Which rows are rejected, and how they are written for mending."""

import json
import zipfile
from pathlib import Path

import pytest

from collegium.notices import Wording, worded
from collegium.reports.loads import Problem

TITLES = "id,title,abstract,authors\n1,Soft state,On timers.,Di Roy\n"
HOTCRP = json.dumps([{"pid": 1, "title": "Soft state"}])


@pytest.mark.parametrize(
    ("files", "conference", "table"),
    [
        (
            {"a.csv": "id,title,year\n1,Soft state,2019\n", "b.csv": "id,title\n1,Hard state\n"},
            None,
            "papers",
        ),
        ({"a.csv": TITLES, "b.csv": "Paper ID,Title\n1,Hard state\n"}, "Meet", "submissions"),
        ({"a.json": HOTCRP, "b.csv": "Paper ID,Title\n1,Hard state\n"}, "Meet", "submissions"),
        ({"a.json": HOTCRP, "b.json": HOTCRP.replace("Soft", "Hard")}, "Meet", "submissions"),
    ],
)
def test_one_id_on_two_records_of_a_load_is_rejected(read, files, conference, table):
    found = read(files, conference)
    assert [record.title for record in found[table]] == ["Soft state"]
    (problem,) = found.problems
    first, second = files
    assert problem.file == second
    assert problem.cause.startswith(f"{first}, line ")


def test_a_second_file_can_add_columns_to_a_record(read):
    files = {"a.csv": "id,title\n1,Soft\n", "b.csv": "id,title,year\n1,Soft,2019\n"}
    found = read(files | {"c.csv": "id,title,year\n1,Soft,2020\n"}, None)
    assert (found.counts, [each.file for each in found.problems]) == ({"papers": 2}, ["c.csv"])


def test_a_fault_in_a_zipped_export_names_the_member(read):
    with zipfile.ZipFile("all.zip", "w") as archive:
        archive.writestr("export/data.json", json.dumps([{"pid": 1, "title": "Soft"}, {"pid": 2}]))
    (problem,) = read({"all.zip": None}).problems
    assert problem.file == str(Path("all.zip/export/data.json"))


def rows_of(path):
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]


def test_rejected_rows_are_whole_and_load_only_once_mended(read):
    text = (
        "Paper ID,Title,Authors,Reviews needed,Room,Room,\n"
        "1,Soft state,Di Roy,,,,\n"
        "1,Hard state,Ed Fox (West),n/a,East,West,stray\n"
        "2,No state,Ed Fox,few,East,,\n"
        '3,Some,state,"Fox, Ed",3,a,b,c\n'
    )
    (path,) = read({"in.csv": text}).reading.rejections.write(Path("bad"))
    repeated, _, split = rows = rows_of(path)
    assert {*repeated.values()} > {"1", "Hard state", "Ed Fox (West)", "n/a", "East", "West", "stray"}
    assert split["unread"] == text.splitlines()[-1]

    again = read({path: None})
    assert again.counts == {}
    (second,) = again.reading.rejections.write(Path("bad"))
    assert [row | {"rejected": ""} for row in rows_of(second)] == [row | {"rejected": ""} for row in rows]

    mended = Path(path).read_text("utf-8").replace('"id": "1"', '"id": "4"').replace('": "few"', '": "3"')
    assert [paper.id for paper in read({path: mended})["submissions"]] == ["4", "2"]


def test_a_rejected_row_keeps_its_bad_cell_and_its_kind(read):
    rows = [{"id": [], "title": "Soft", "year": 2020}, {"id": "b", "title": "N/A", "year": 2020}]
    (path,) = read({"papers.json": json.dumps(rows)}, None).reading.rejections.write(Path("bad"))
    assert read({path: None}, None).counts == {}
    assert read({path: Path(path).read_text("utf-8").replace("N/A", "Hard")}).counts == {"papers": 1}


def test_a_record_that_is_refused_later_keeps_its_unread_cells(read):
    found = read({"bids.csv": "paper,reviewer,bid,comment\n9,Ann Lee,yes,keen\n"})
    (entry,) = found.entries["bids"]
    found.reading.rejections.add("bids", Problem(entry.file, entry.line, "no such paper"), entry.record)
    (path,) = found.reading.rejections.write(Path("bad"))
    assert rows_of(path)[0]["comment"] == "keen"


@pytest.mark.parametrize("folder", [".", "link", "new/.."])
def test_rejected_rows_replace_no_file(read, folder):
    text = '{"title": "Soft"}\n{"year": 2020}\n'
    Path("link").symlink_to(".")
    rejections = read({"papers.jsonl": text}, None).reading.rejections
    assert rejections.write(Path(folder)) == [str(Path(folder, "papers-2.jsonl"))]
    assert rejections.write(Path(folder)) == [str(Path(folder, "papers-2.jsonl"))]
    assert Path("papers.jsonl").read_text() == text


def test_causes_reach_the_console_in_chinese_with_its_own_advice(read):
    files = {"labs.xlsx": {"labs": "id,name\n1,Kilns\n1,Bones"}, "submissions.csv": TITLES}
    found = read(files, None)
    notices = [problem.notice for problem in found.problems + found.reading.unreadable]
    assert worded(notices, Wording("zh", "console")) == [
        "labs.xlsx 的工作表 labs 第 3 行：第 2 行已有 '1'，但内容不同",
        "submissions.csv：投稿须归属于某个会议；请填写“会议”和“会议年份”",
    ]
