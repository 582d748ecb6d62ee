import csv
import gzip
import io
import json
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collegium import limits
from collegium.errors import InputError
from collegium.etl.export.csv_files import write_csv
from collegium.etl.intake.kinds import kind_of
from collegium.etl.intake.outlines import Outline
from collegium.etl.intake.rows import read_batch
from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.solver_inputs.matcher_files import read_scores
from collegium.etl.readers.source import Source
from collegium.etl.readers.tables import delimited, json_records
from collegium.tables.declarations import TABLES
from collegium.tables.records import Paper, Venue

ROWS = [
    {"id": "p1", "title": 'Pots, "pans"; and more', "year": 2020, "authors": "Smith, Ann; 王伟"},
    {"id": "p2", "title": "陶器研究", "year": 2021, "authors": "Lee, Bo"},
]
PAPERS = [Paper.parse(row) for row in ROWS]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["id", "name", "x"]), inner),
    max_leaves=6,
)


def as_csv(rows, delimiter=",", header=tuple(ROWS[0])):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows([header, *(row.values() for row in rows)])
    return out.getvalue()


@pytest.fixture
def source(tmp_path):
    def write(name, text, encoding="utf-8"):
        content = text.encode(encoding)
        (tmp_path / name).write_bytes(gzip.compress(content) if name.endswith(".gz") else content)
        return Source(tmp_path / name)

    return write


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", "\n\n".join(map(json.dumps, ROWS))),
        ("a.JSONL.gz", "\r\n".join(map(json.dumps, ROWS))),
        ("a.json", json.dumps(ROWS, indent=2)),
        ("a.json", json.dumps({"papers": ROWS})),
        ("a.csv", "\ufeff" + as_csv(ROWS)),
        ("a.csv", "Our papers\n\n" + as_csv(ROWS, ";") + ";;;\n"),
        ("a.tsv.gz", as_csv(ROWS, "\t", [" ID", "Title*", "YEAR", "Authors "])),
        ("a.csv", as_csv(ROWS, header=["编号", "标题", "年份", "作者"])),
    ],
)
def test_every_spelling_of_a_table_gives_the_same_records(source, name, text):
    assert read_batch(source(name, text), Paper) == PAPERS


def test_a_workbook_holds_a_table_on_each_sheet(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes for colleagues"])
    for title, rows in {"Papers": ROWS, "Sheet2": [{"name": "Antiquity", "Impact Factor": 2.1}]}.items():
        sheet = book.create_sheet(title)
        for cells in [["A title"], [], list(rows[0]), *(list(row.values()) for row in rows)]:
            sheet.append(cells)
    book.save(path := tmp_path / "all.xlsx")
    papers, venues = read_tables(Source(path))
    assert [Paper.parse(row.values) for row in papers.rows] == PAPERS
    assert kind_of(Outline.of(Source(path), venues)) == "venues"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "title,year\nA,2020\n-,2021\n", "a.csv: line 3: title is missing"),
        ("a.csv", "title,year\nA, B,2020\n", "line 2: more cells than the header"),
        ("a.csv", 'title\n"Open\nNext\n', "line 2: a quote"),
        ("a.csv", "title,year\nA,2020\nTotal,2020\n", "line 3: 'Total' looks like a total"),
        ("a.csv", "abstract\nText\n", "no column title"),
        ("a.jsonl", '{"title": "A"}\n{"title": \n', "line 2: not valid JSON"),
        ("a.json", '[\n{"title": "A"},\n{"year": 2020}]', "line 3: title is missing"),
        ("a.json", '[{"title": "A"}', "cut short"),
        ("a.jsonl", "[" * 100_000, "nested too deeply"),
        ("a.xlsx", "not a workbook", "not a sound XLSX"),
        ("a.dat", "Hello", "no known format"),
        pytest.param(
            "a.csv", "title\n" + "x" * (limits.RECORD_CHARACTERS + 1), "line 2 is longer", id="long"
        ),
    ],
    ids=lambda value: value[:20],
)
def test_bad_input_names_the_file_the_place_and_the_cause(source, name, text, message):
    with pytest.raises(InputError, match=message):
        read_batch(source(name, text), Paper)


def test_a_table_in_utf_16_that_happens_to_be_valid_utf_8_is_not_misread(source):
    with pytest.raises(InputError, match="no column title"):
        read_batch(source("a.csv", "id,title\n1,Pots\n", "utf-16-le"), Paper)


def test_another_encoding_is_refused_until_it_is_named(source):
    file = source("a.csv", as_csv(ROWS), "gb18030")
    with pytest.raises(InputError, match="--encoding"):
        read_batch(file, Paper)
    assert read_batch(Source(file.path, "gb18030"), Paper) == PAPERS


@pytest.mark.parametrize(
    ("record", "column", "spellings", "value"),
    [
        (Paper, "year", [2020, 2020.0, " 2020 ", "2020-03-01", "01/02/2020", "2020年3月", "２０２０"], 2020),
        (Paper, "year", ["", "n/a", None], None),
        (Paper, "doi", ["10.1000/AB", "doi:10.1000/ab", "https://doi.org/10.1000/Ab"], "10.1000/ab"),
        (Venue, "impact_factor", ["3.125", "3,125", 3.125, "3.125E+00"], 3.125),
        (Venue, "apc", ["1,500", "1.500", "1 500", "1,500.00", 1500], 1500),
        (Venue, "open_access", ["Yes", "TRUE", True, "是", 1], True),
    ],
)
def test_cells_are_read_as_people_type_them(record, column, spellings, value):
    for spelling in spellings:
        assert getattr(record.parse({"title": "T", "name": "N", column: spelling}), column) == value


@settings(max_examples=30, deadline=None)
@given(st.sampled_from([table.record for table in TABLES.values()]), st.data())
def test_any_json_gives_a_record_or_a_clear_error(record, data):
    values = {name: data.draw(st.just("paper") | JSON) for name in record.model_fields}
    with suppress(InputError):
        assert record.parse(values).key


@settings(max_examples=30, deadline=None)
@given(
    st.lists(st.lists(st.text().map(lambda text: f"x{text}"), min_size=1, max_size=4), max_size=5),
    st.sampled_from(delimited.DELIMITERS),
)
def test_cells_survive_a_round_trip(rows, delimiter):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    assert [row.cells for row in delimited.split(io.StringIO(out.getvalue(), newline=""), delimiter)] == rows


@settings(max_examples=30, deadline=None)
@given(st.lists(st.text(), min_size=1, max_size=5), st.data())
def test_a_cut_json_document_keeps_the_records_before_the_cut_and_says_so(titles, data):
    text = json.dumps([{"title": title} for title in titles], indent=1)
    assert [row.values["title"] for row in json_records.document_rows(text)] == titles
    *kept, last = json_records.document_rows(text[: data.draw(st.integers(1, len(text) - 1))])
    assert [row.values["title"] for row in kept] == titles[: len(kept)]
    assert last.error


def test_scores_are_read_with_any_separator_and_refused_by_line(source):
    for text in ("a,x,0.5\na, y, -1\n", "Scores\nPaper;Reviewer;Score\na;x;0,5\n\na;y;−１\n"):
        assert list(read_scores(source("s.csv", text)).pairs()) == [("a", "x", 0.5), ("a", "y", -1)]
    with pytest.raises(InputError, match=r"s\.csv: line 2: the score 'nan'"):
        read_scores(source("s.csv", "a,x,1\na,y,nan\n"))


@pytest.mark.parametrize(
    "text",
    [
        "reviewer,paper,score\nx,a,0.5\n",
        ",paper,reviewer,score\n0,a,x,0.5\n",
        "cosine,User ID,Submission ID\n0.5,x,a\n",
        "paper,title,score,reviewer\na,Kilns,0.5,x\n",
    ],
)
def test_scores_are_read_by_their_header(source, text):
    assert list(read_scores(source("s.csv", text)).pairs()) == [("a", "x", 0.5)]


def test_exported_text_stays_text_in_a_spreadsheet(tmp_path):
    write_csv(tmp_path / "out.csv", [["=1+1", "@SUM(A1)", "-2+3", "-abc_1", -0.5]])
    assert (tmp_path / "out.csv").read_text().strip() == "'=1+1,'@SUM(A1),'-2+3,-abc_1,-0.5"
