"""What the columns of a user's own table are read as, and that the advice about them works."""

import csv
import io
import json
import re
import shlex
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collegium.errors import InputError
from collegium.etl.intake.reading import Reading
from collegium.etl.readers.finding import find_sources
from collegium.etl.readers.tables.headers import usual_headers
from collegium.notices import Wording, worded
from collegium.tables.declarations import TABLES

from support import ROOT, database_tables
from support.bibliographies import as_csv

ROWS = [
    ["Glazes of the northern kilns", "Ann Lee; Bo Chen", "2019", "Journal of Kilns"],
    ["Rope fatigue in cold harbours", "Ivo Pell", "2020", "Harbour Letters"],
]
PAPERS = [(title, authors.split("; "), int(year), venue) for title, authors, year, venue in ROWS]


def table(header, rows=ROWS, delimiter=","):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows([header.split(","), *rows])
    return text.getvalue()


def papers(found):
    return [(p.title, [each.name for each in p.authors], p.year, p.venue) for p in found["papers"]]


def refusal(read, files, **how):
    """The message, for a command, that refuses the table or its whole load."""
    try:
        found = read(files, **how)
    except InputError as error:
        return worded(error.notice, Wording("en", "command"))
    assert found.counts == {}
    (problem,) = found.reading.unreadable
    return worded(problem.notice, Wording("en", "command"))


def advised(message):
    """The first choice that a message offers for each column, as a shell would pass it."""
    choices = (shlex.split(each)[0] for each in re.findall(r"--column ('[^']*'|[^ ,;.]+)", message))
    return [tuple(each.split("=", 1)) for each in choices if not each.startswith("none=")]


@pytest.mark.parametrize(
    "header",
    [
        "Document Title,Author(s),Pub Year,Publication Title",
        "Article title,Author names,Year of publication,Journal name",
        "paper_title,author_list,pub_date,container-title",
        "Title,Creators,Date,Source",
        "display_name,author.display_name,publication_year,source.display_name",
        "Publication title,Written by,Published,Journal/Conference",
        "TI,AU,PY,SO",
        "文章标题,全部作者,发表时间,发表刊物",
        "論文題目,作者姓名,年度,期刊名",
        "Title-题名,Author-作者,Year-年,Source-文献来源",
    ],
)
@pytest.mark.parametrize("form", ["csv", "xlsx", "json"])
def test_usual_headers_are_read(read, header, form):
    content = {
        "csv": table(header),
        "xlsx": {"Sheet1": table(header)},
        "json": json.dumps([dict(zip(header.split(","), row, strict=True)) for row in ROWS]),
    }
    assert papers(read({f"list.{form}": content[form]}, None)) == PAPERS


@pytest.mark.parametrize("source", database_tables.PAPERS)
def test_an_export_without_its_titles_is_refused(read, source):
    titles = ("Title", "Item Title", "Document Title", "Article Title", "display_name")
    cells = {header: cell for header, cell in database_tables.PAPERS[source].items() if header not in titles}
    if "Publication Title" in cells:  # a book's, which no word tells from a paper's
        cells["Publication Title"] = "Fire and clay in the north"
    message = refusal(read, {"export.csv": as_csv(cells, cells.values())}, conference=None)
    assert "needs the column title" in message
    assert ("'Publication Title' seems to name the journal" in message) == ("Publication Title" in cells)


def test_a_publication_title_is_the_works_only_where_it_reads_like_one(read):
    header = "Publication title,Authors,Year"
    works = papers(read({"list.csv": table(header, [row[:3] for row in ROWS])}, None))
    assert works == [(*paper[:3], None) for paper in PAPERS]
    journals = {"list.csv": table(header, [[row[3], *row[1:3]] for row in ROWS])}
    assert "seems to name the journal" in refusal(read, journals, conference=None)
    chosen = read(journals, None, columns=[("title", "Publication title")])
    assert [paper.title for paper in chosen["papers"]] == [row[3] for row in ROWS]


@settings(max_examples=20, deadline=None, derandomize=True)
@given(order=st.permutations(range(5)), delimiter=st.sampled_from(",;\t"))
def test_the_order_of_columns_makes_no_difference(tmp_path_factory, order, delimiter):
    header = ["Paper title", "Author names", "Pub. year", "Source title", "Date added"]
    rows = [[[*row, "2024-01-09"][place] for place in order] for row in ROWS]
    path = tmp_path_factory.mktemp("order") / "list.csv"
    path.write_text(table(",".join(header[place] for place in order), rows, delimiter))
    entries = Reading(None, None).all_entries(find_sources([path], "utf-8"))
    assert papers({"papers": [entry.record for _, entry in entries]}) == PAPERS


@pytest.mark.parametrize(
    ("text", "kind", "values"),
    [
        ("Journal,eISSN,JIF 2024\nKilns,1234-5679,3.4", "venues", {"name": "Kilns", "impact_factor": 3.4}),
        ("期刊名称,影响因子,版面费\n陶瓷,1.5,800", "venues", {"name": "陶瓷", "apc": 800}),
        ("Title,Journal,Year,Impact factor,Quartile\nGlazes,Kilns,2019,3.4,Q1", "papers", {"venue": "Kilns"}),
        (
            "Organisation,ROR ID,Acronym\nNorth,https://ror.org/05gq02987,NU",
            "institutions",
            {"name": "North"},
        ),
        ("Lab name,Host institution,Staff\nKilns,North,Ann Lee", "labs", {"institution": "North"}),
        (
            "实验室名称,依托单位,研究方向,省份\n陶瓷,北湄大学,釉,江西",
            "labs",
            {"description": "釉", "region": "江西"},
        ),
        ("所属实验室,成果类型,成果名称,完成时间\n陶瓷,专著,釉,2019年3月", "outputs", {"year": 2019}),
        ("Title,Type,Issn,Total cites\nKilns,journal,1234-5679,9", "venues", {"name": "Kilns"}),
        ("Need,Enterprise\nA harder glaze,Pots Ltd", "demands", {"company": "Pots Ltd"}),
        ("id,title,description\n1,Glaze,A harder one", "demands", {"description": "A harder one"}),
        ("需求编号,实验室名称,对接结果\nd1,陶瓷,已签约", "outcomes", {"demand": "d1", "status": "signed"}),
        ("Patent No.,Title,Inventor(s),Year\nX1,Tray,Ann Lee,2019", "patents", {"inventors": ["Ann Lee"]}),
        ("专利号,专利名称,发明人\nZL201910000001.5,托盘,林岫", "patents", {"title": "托盘"}),
        ("Title,Number,Year,Publisher\nGlazes,4,2019,Pots", "papers", {"year": 2019}),
        ("Title,Source,Published\nGlazes,Scopus,yes", "papers", {"venue": None, "source": "Scopus"}),
        ("Title,Source\nGlazes,Kilns (2019) 3:2 (1-9)", "papers", {"venue": "Kilns", "year": 2019}),
        ("题目,出处\n釉,陶瓷学报，2019，3（2）", "papers", {"venue": "陶瓷学报", "year": 2019}),
        ("Title,Journal,Conference\nGlazes,NA,Kilns 19", "papers", {"venue": "Kilns 19"}),
        ("Title,Editors,Date added,Tags\nGlazes,A. Lee; B. Chen,2024-01-09,Clay", "papers", {"year": None}),
    ],
)
def test_every_kind_of_table_has_usual_headers(read, text, kind, values):
    found = read({"list.csv": text}, None)
    assert (found.counts, found.reading.unreadable) == ({kind: 1}, [])
    assert {name: getattr(found[kind][0], name) for name in values} == values


@pytest.mark.parametrize(
    ("header", "cells", "places"),
    [
        ("Authors", ["Ann Lee|Bo Chen"], [[], []]),
        ("Authors", ["['Ann Lee', 'Bo Chen']"], [[], []]),
        ("Authors", ["[Ann Lee, Bo Chen]"], [[], []]),
        ("Author 1,Author 2,Author 3", ["Ann Lee", "Bo Chen", ""], [[], []]),
        ("First author,Authors,Last author", ["Lee A", "Ann Lee; Bo Chen", "Chen B"], [[], []]),
        ("第一作者,其他作者", ["Ann Lee", "Bo Chen"], [[], []]),
        ("Authors,Author Affiliations", ["Ann Lee; Bo Chen", "East; West"], [["East"], ["West"]]),
        ("Authors,Institutions,E-mail", ["Ann Lee; Bo Chen", "East; West; North", "x@e.example"], [[], []]),
    ],
)
def test_a_papers_byline_is_gathered(read, header, cells, places):
    (paper,) = read({"list.csv": table(f"Title,{header}", [["Glazes", *cells]])}, None)["papers"]
    assert [each.name for each in paper.authors] == ["Ann Lee", "Bo Chen"]
    assert [each.affiliations for each in paper.authors] == places


def test_the_products_own_lists_are_read_as_they_stand(read):
    rows = [["X1", "Tray", "林岫 盐浦; Lee, Ann", "Pots Co.,"], ["X2", "Pan", "Cy Dunn and Sons", "A|B; C"]]
    found = read({"patents.csv": table("number,title,inventors,applicants", rows)}, None)["patents"]
    assert [each.inventors for each in found] == [["林岫 盐浦", "Lee, Ann"], ["Cy Dunn and Sons"]]
    assert [each.applicants for each in found] == [["Pots Co.,"], ["A|B", "C"]]


def test_a_column_shows_that_commas_part_its_people(read):
    rows = [["Glazes", "Ann Lee, Bo Chen"], ["Ropes", "Cy Dunn, Di Eck, Ed Fox"]]
    assert [len(p.authors) for p in read({"a.csv": table("Title,Authors", rows)}, None)["papers"]] == [2, 3]


@pytest.mark.parametrize(
    "header",
    [
        "Title,Who,When,Where",
        "Title,Authors,Year,source_of_it",
        "Title,People involved,Year it came out,Journal",
        "Titel,Autoren,Jahr,Zeitschrift",
        "Name,Authors,Year,Journal",
        "Title,,Year,Journal",
        "标题,署名,哪一年,登在哪里",
    ],
)
@pytest.mark.parametrize("kind", [None, "papers"])
def test_a_table_that_would_lose_a_column_is_refused_and_its_advice_works(read, header, kind):
    files = {"list.csv": table(header, delimiter=";")}
    message = refusal(read, files, conference=None, kind=kind)
    assert papers(read(files, None, kind, advised(message))) == PAPERS


@pytest.mark.parametrize(
    ("header", "cell", "column"),
    [
        ("Researcher", "Ann King", "authors"),
        ("教师姓名", "林岫", "authors"),
        ("X", "Fleming A, Davies C", "authors"),
        ("Where published", "Antiquity", "venue"),
        ("source", "Our library", None),
        ("X", "March 2019", "year"),
        ("X", "Machine Learning; Image Processing", None),
        ("X", "New York", None),
        ("Data source", "Scopus", None),
        ("source", "BibTeX", None),
        ("Last updated", "2024-01-09", None),
        ("X", "1999-2010", None),
        ("X", "2019-0007", None),
        ("X", "Room 2019", None),
    ],
)
def test_what_a_column_plainly_holds(read, header, cell, column):
    found = read({"a.csv": table(f"Title,{header}", [["Glazes", cell]])}, None)
    causes = [worded(each.cause, Wording("en", "command")) for each in found.reading.unreadable]
    assert advised("".join(causes)) == ([(column, header)] if column else [])


def test_a_source_that_differs_from_row_to_row_could_be_the_venue(read):
    files = {"a.csv": table("title,source", [["Glazes", "Antiquity"], ["Herds", "Germania"]])}
    assert advised(refusal(read, files, conference=None)) == [("venue", "source")]


def test_a_column_can_be_left_out(read):
    files = {"list.csv": table("Title,Who,Year,Journal")}
    assert "--column none=Who" in refusal(read, files, conference=None)
    found = read(files, None, None, [("none", "who"), ("none", "Year")])
    assert papers(found) == [(title, [], None, venue) for title, _, _, venue in PAPERS]


def test_submissions_never_lose_their_authors(read):
    files = {"in.csv": "Paper ID,Title,Team\n1,Soft state,Di Roy; Ed Fox\n"}
    (paper,) = read(files, columns=advised(refusal(read, files)))["submissions"]
    assert [each.name for each in paper.authors] == ["Di Roy", "Ed Fox"]


def test_submissions_are_not_published_for_their_usual_headers(read):
    files = {"in.csv": "Submission ID,Title,Authors,Date\n1,Soft state,Di Roy,2026-01-09\n"}
    assert "--conference" in refusal(read, files, conference=None)


def test_a_choice_outranks_a_header_and_several_can_fill_one_column(read):
    text = "Title,Real one,Lead,Rest,Authors\nDr,Glazes,Ann Lee,Bo Chen; Cy Dunn,3\n"
    choices = [("title", "Real one"), ("authors", "Lead"), ("author", "Rest")]
    assert papers(read({"a.csv": text}, None, None, choices)) == [
        ("Glazes", ["Ann Lee", "Bo Chen", "Cy Dunn"], None, None)
    ]


def test_a_choice_can_give_the_authors_institutions(read):
    found = read({"in.csv": "id,title,authors,From\n1,Soft,Di Roy,East\n"}, columns=[("affiliation", "From")])
    assert [each.affiliations for each in found["submissions"][0].authors] == [["East"]]


def test_a_table_that_resembles_a_databases_loses_no_year(read):
    files = {"a.csv": table("Document Title,Authors,When,Publication Title")}
    assert papers(read(files, None, None, advised(refusal(read, files, conference=None)))) == PAPERS


def test_a_choice_holds_in_a_databases_table_and_the_rest_is_kept(read):
    text = "Authors,Title,Year,Source title,Publisher,EID\nLee A.,Glazes,2019,Kilns,Pots Press,2-s2.0-1\n"
    (before,) = read({"a.csv": text}, None)["papers"]
    (after,) = read({"a.csv": text}, None, None, [("venue", "Publisher")])["papers"]
    assert before.source
    assert after == before.model_copy(update={"venue": "Pots Press"})


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ([("title", "Titl")], "No table has the header 'Titl'. The headers are: Titel, 作者"),
        ([("heading", "Titel")], "heading"),
        ([("title", "Titel"), ("venue", "Titel")], "cannot be both title and venue"),
    ],
)
def test_a_wrong_choice_refuses_the_load(read, choices, message):
    with pytest.raises(InputError, match=message):
        read({"a.csv": "Titel,作者\nGlazes,Ann Lee\n"}, None, None, choices)


def test_messages_name_the_users_own_headers(read, caplog):
    assert "it has: Journal, 年份" in refusal(read, {"a.csv": "Journal,年份\nKilns,2019\n"}, kind="labs")
    text = "论文题目,Pub Year,备注\nGlazes,soon,a\n,2019,b\n"
    (problem,) = read({"a.csv": text}, None).problems
    assert problem.cause == "论文题目 is missing"
    assert "not read: 备注" in caplog.text
    assert "Pub Year" in caplog.text


@pytest.mark.parametrize("name", ["list.csv", "papers.csv"])
@pytest.mark.parametrize(
    "text",
    [
        "Title,Doc,Authors,Year\nFolding tray,EP9990001 (A1),Ann Lee and Bo Chen,2002\n",
        "Title,Inventors,Year,Ref\nFolding tray,Ann Lee and Bo Chen,2002,US 9990001 B2\n",
    ],
)
def test_patents_never_become_papers(read, name, text):
    assert "--kind patents" in refusal(read, {name: text}, conference=None, kind="papers")
    (patent,) = read({name: text}, None, "patents" if name == "papers.csv" else None)["patents"]
    assert (patent.title, patent.inventors, patent.year) == ("Folding tray", ["Ann Lee", "Bo Chen"], 2002)


@pytest.mark.parametrize(
    "files", [{"专利清单.csv": "标题,年份\n托盘,2019"}, {"a.csv": "Title,Type\nTray,Patent"}]
)
def test_patents_without_numbers_are_refused(read, files):
    assert "patents needs the column number" in refusal(read, files, conference=None)


def test_a_text_that_is_no_table_is_not_told_to_name_its_kind(read):
    assert "no known format" in refusal(read, {"a.txt": "【篇名】\n釉\n【年】2019\n"}, conference=None)


def test_a_rejected_row_loads_as_it_was_mapped(read):
    text = "Titel,Title,Author 1,Author 2\n,Dr,Ann Lee,Bo Chen\n"
    (path,) = read({"a.csv": text}, None, None, [("title", "Titel")]).reading.rejections.write(Path("bad"))
    assert read({path: None}, None).counts == {}
    mended = Path(path).read_text("utf-8").replace('"title": ""', '"title": "Glazes"')
    assert papers(read({path: mended}, None)) == [("Glazes", ["Ann Lee", "Bo Chen"], None, None)]


def test_a_refused_table_has_a_preview(read):
    (preview,) = read({"a.csv": table("Titel,Author names,When,Where")}, None).reading.previews
    assert (preview.file, preview.kind) == ("a.csv", None)
    assert [each.field for each in preview.columns] == [None, "authors", None, None]
    assert preview.columns[2].values == ["2019", "2020"]
    assert {"title", "year", "name"} <= set(preview.fields)


def test_usual_headers_are_of_real_columns_which_the_console_can_name():
    parts = {
        each for kind in TABLES for each in usual_headers(kind).keys() - TABLES[kind].record.model_fields
    }
    assert parts == {"first", "middle", "last", "status"}
    terms = (ROOT / "web/src/overview/terms.ts").read_text("utf-8")
    assert [name for kind in TABLES for name in usual_headers(kind) if f"  {name}: [" not in terms] == []
