import datetime
import io

import openpyxl
import pytest
from openpyxl.styles import Font
from openpyxl.worksheet._reader import WorkSheetParser

from collegium.errors import InputError
from collegium.etl.intake.reading import Reading
from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.source import Source
from collegium.etl.readers.tables import workbook

from support.database_tables import PAPERS, SAVED, as_html, as_xls, as_xlsx


@pytest.fixture
def source(tmp_path):
    def source(content, name="a.xls", **options):
        (tmp_path / name).write_bytes(content)
        return Source(tmp_path / name, **options)

    return source


def cells(source):
    return [
        row.fault.error if row.fault else row.cells for _, grid in workbook.sheets(source) for row in grid
    ]


def loaded(source):
    return [(kind, entry.record) for kind, entry in Reading(None, None).all_entries([source])]


@pytest.mark.parametrize("name", SAVED)
def test_any_table_can_be_in_any_workbook(source, name):
    [(kind, demand)] = loaded(source(SAVED[name](["需求"], ["id", "description"], [7, "硅负极 <5%"]), name))
    assert (kind, demand.id, demand.description) == ("demands", "7", "硅负极 <5%")


def test_a_binary_workbook_keeps_its_dates(source):
    assert cells(source(as_xls([datetime.date(2012, 6, 17), 2019, 0.5]))) == [
        [datetime.datetime(2012, 6, 17), 2019, 0.5]
    ]


def test_html_keeps_its_columns_under_merged_cells_and_bare_brackets(source):
    page = "<table><tr><td rowspan=2>a<td colspan=2>b<br>c<td>d"
    page += "<tr><td><正>e<td>p<q</td><td><b>f</b> &amp; g</table>"
    assert cells(source(page.encode())) == [["a", "b\nc", "", "d"], ["", "<正>e", "p<q", "f & g"]]


def test_html_that_was_joined_saved_as_utf_8_or_cut(source):
    page = as_html(["题名"], ["青瓷"])
    assert cells(source(page * 2)) == [["题名"], ["青瓷"]] * 2
    assert cells(source(page.decode("gb18030").encode(), encoding="utf-8")) == [["题名"], ["青瓷"]]
    assert cells(source(page[: page.rindex(b"</td>")])) == [
        ["题名"],
        "the file is cut short: its table does not end",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"<html><title>Sign in</title><form><table><tr><td>Name", "HTML page .'Sign in'"),
        (as_xls(["title"], ["Glazes"])[:700], "not a sound XLS workbook"),
        (
            as_xls(["title"]).replace("Workbook".encode("utf-16-le"), "WordFile".encode("utf-16-le")),
            "no workbook",
        ),
    ],
    ids=["page", "cut", "document"],
)
def test_what_only_has_the_name_of_a_workbook_is_refused(source, content, message):
    with pytest.raises(InputError, match=message):
        list(read_tables(source(content)))


def test_empty_rows_are_parsed_once_and_cells_without_a_value_take_no_room(source, monkeypatch):
    book = openpyxl.Workbook()
    book.active.append(["id", "description"])
    book.active.append(["D1", "Silicon anodes"])
    for line in range(1, 401):
        book.active.cell(line, 16_384).font = Font(bold=True)
    book.save(content := io.BytesIO())
    parsed, parse = [], WorkSheetParser.parse_row
    monkeypatch.setattr(WorkSheetParser, "parse_row", lambda *given: parsed.append(1) or parse(*given))
    file = source(content.getvalue(), "a.xlsx")
    assert [kind for kind, _ in loaded(file)] == ["demands"]
    assert cells(file) == [["id", "description"], ["D1", "Silicon anodes"]]
    assert len(parsed) == 400


def test_a_long_sheet_is_read_whole_and_a_changed_file_afresh(source):
    for count in (1_000, 3):
        rows = [[f"Paper {number}"] for number in range(count)]
        assert cells(source(as_xlsx(*rows), "a.xlsx")) == rows


def test_a_databases_sheet_leaves_the_other_sheets_their_own_tables(source):
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx(PAPERS["Scopus"], PAPERS["Scopus"].values())))
    book.create_sheet("labs").append(["name"])
    book["labs"].append(["Kiln Lab"])
    book.save(content := io.BytesIO())
    assert [kind for kind, _ in loaded(source(content.getvalue(), "a.xlsx"))] == ["papers", "labs"]


def merged(rows, *ranges):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cells in ranges:
        book.active.merge_cells(cells)
    book.save(saved)
    return saved.getvalue()


def test_a_grade_that_is_merged_down_counts_for_each_journal(source):
    rows = [["grade", "journal"], ["A", "Kiln Notes"], [None, "Glazes"], [None, "Jars"], ["B", "Pots"]]
    found = loaded(source(merged(rows, "A2:A3"), "North University 2024.xlsx"))
    assert {venue.name: str(venue.lists[0]).rpartition(": ")[2] for _, venue in found} == {
        "Kiln Notes": "A",
        "Glazes": "A",
        "Jars": "North University 2024",
        "Pots": "B",
    }


@pytest.mark.parametrize(
    ("name", "above", "year"),
    [
        ("North 2024.xlsx", "Exported: 2026-10-08", 2024),
        ("North 2024.xlsx", "打印时间：2026年10月8日", 2024),
        ("North.xlsx", "The list of 2023, as of 8/10/2026", 2023),
        ("North.xlsx", "As of 2026-10-08", 2026),
    ],
)
def test_the_day_of_an_export_is_not_a_list_s_edition(source, name, above, year):
    rows = [[above], ["grade", "journal"], ["A", "Kiln Notes"], [None, "Glazes"]]
    found = loaded(source(merged(rows, "A1:B1", "A3:A4"), name))
    assert [(venue.year, str(venue.lists[0])) for _, venue in found] == [(year, f"North {year}: A")] * 2


def test_cells_are_merged_in_every_format(source):
    page = "<table><tr><td rowspan=2>North<td>Ann<tr><td>Bo</table>"
    space = "urn:schemas-microsoft-com:office:spreadsheet"
    book = f"""<Workbook xmlns="{space}" xmlns:ss="{space}"><Worksheet><Table>
        <Row><Cell ss:MergeDown="1"><Data>North</Data></Cell><Cell><Data>Ann</Data></Cell></Row>
        <Row><Cell ss:Index="2"><Data>Bo</Data></Cell></Row></Table></Worksheet></Workbook>"""
    for content in (page.encode(), book.encode(), merged([["North", "Ann"], [None, "Bo"]], "A1:A2")):
        assert cells(source(content)) == [["North", "Ann"], ["North", "Bo"]]


def test_a_merged_header_or_title_makes_no_further_record(source):
    header = [["journal", "partition"], [None, "field", "subject"]]
    assert cells(source(merged(header, "A1:A2", "B1:C1"))) == header
    authors = [["title", "authors"], ["Kilns", "Ann Reed"], [None, "Cy Tull"]]
    assert cells(source(merged(authors, "A2:A3"))) == authors
