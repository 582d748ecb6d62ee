"""Finding and opening files: folders, archives, faults, limits, streams and plugins."""

import bz2
import gzip
import hashlib
import io
import json
import tarfile
import tracemalloc
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collegium import limits
from collegium.errors import InputError
from collegium.etl.readers import conference_systems, plugins
from collegium.etl.readers.finding import find_sources
from collegium.etl.readers.formats import read_tables
from collegium.etl.readers.parsing import json_objects
from collegium.etl.readers.source import Source
from collegium.notices import Wording, worded

TABLE = b"title,year\nPots,2020\n"
WORK = '{"id": "https://openalex.org/W%d", "display_name": "Caf\u00e9 %s"}'
ARTICLE = '<article key="a/%d"><title>Caf\u00e9 %s</title></article>'


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(out := io.BytesIO(), "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def workbook():
    book = openpyxl.Workbook()
    for row in (["title", "year"], ["Pots", 2020]):
        book.active.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def tar():
    with tarfile.open(fileobj=(out := io.BytesIO()), mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("a.csv"))
    return out.getvalue()


def noise(number):
    return hashlib.sha512(str(number).encode()).hexdigest()


def rows_of(source):
    assert conference_systems.recognise(source) == []  # as a load asks first
    return (row for table in read_tables(source) for row in table.rows)


@pytest.fixture
def read(tmp_path):
    def run(name, content, encoding="utf-8-sig"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return [row for source in find_sources([tmp_path / name], encoding) for row in rows_of(source)]

    return run


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("download", TABLE),
        ("a.json", TABLE),
        ("a.csv", gzip.compress(TABLE)),
        ("a.csv.gz", TABLE),
        ("a.txt", b'[{"title": "Pots"}]'),
        ("a.jsonl", b'[\r {\r  "title": "Pots"\r }\r]'),
        (
            "a.zip",
            zipped({"x/part_000.gz": gzip.compress(TABLE), "__MACOSX/x/._a.csv": "?", "README.txt": "Hi"}),
        ),
        ("a.zip", zipped({"a.xlsx": workbook()})),
        ("download", workbook()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_is_known_by_its_content(read, name, content):
    assert [row.values["title"] for row in read(name, content)] == ["Pots"]


def test_a_folder_gives_its_data_and_its_failed_downloads(tmp_path, caplog):
    files = {
        "a.zip": zipped({"in/papers.csv": TABLE, "logo.png": b"\x89PNG\0"}),
        "broken.zip": zipped({"b.csv": TABLE})[:50],
        "dblp.dtd": b"<!ELEMENT dblp ANY>",
        "empty.xml": b"",
        "export": TABLE,
        "letter.docx": zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": "<a/>"}),
        "manifest": b'{"entries": []}',
        "README.txt": b"Our data",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    sources = find_sources([tmp_path], "utf-8")
    expected = ["a.zip/in/papers.csv", "broken.zip", "empty.xml", "export"]
    assert [source.name for source in sources] == [str(tmp_path / name) for name in expected]
    assert sources[0].stem == "papers"
    assert sources[0].digest() == sources[-1].digest() == hashlib.sha256(TABLE).hexdigest()
    assert [("logo.png" in text, "letter.docx" in text) for text in caplog.messages] == [(1, 0), (0, 1)]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", "\ufeff \n", "it is empty"),
        ("a.gz", gzip.compress(b""), "it is empty"),
        ("a.csv", "<!DOCTYPE html>\n<html><title>502 Bad Gateway</title>", "HTML page .'502 Bad Gateway'"),
        ("a.xml", '<?xml version="1.0"?>\n<html xmlns="x"><body>', "HTML page"),
        (
            "a.json",
            '{"error": "Invalid query", "message": "No such filter"}',
            "error message .*No such filter",
        ),
        ("a.json", '{"status": "failed", "message": [{"type": "bad-cursor"}]}', "error message .*bad-cursor"),
        ("a.json", '{"message": "Too Many Requests", "code": "429"}', "error message"),
        ("a.xml", "<eFetchResult>\n<ERROR>Empty id list</ERROR></eFetchResult>", "error message .'Empty id"),
        ("a.csv.gz", gzip.compress(TABLE)[:-12], "gzip data is damaged or cut short"),
        ("a.zip", zipped({"a.csv": TABLE})[:-30], "zip data is damaged or cut short"),
        ("a.csv", "title\n陶".encode()[:-1], "cut short"),
        ("a.zip", zipped({"b.zip": zipped({"a.csv": TABLE})}), "zip archive"),
        ("a.zip", zipped({"a.csv": TABLE}, zipfile.ZIP_BZIP2), "another method"),
        ("a.tar.gz", tar(), "tar archive"),
        ("a.csv", bz2.compress(TABLE), "bzip2"),
        ("a.csv", "%PDF-1.7", "PDF"),
        ("a.xml", "<recipes/>", "no known format"),
        ("a.xml", "<dblp>" + "<a>" * 1000, "nested too deeply"),
        ("a.json", "[" * 1000, "nested too deeply"),
        ("a.xml", "<dblp><article>" + "x" * (limits.RECORD_CHARACTERS + 1), "a record is over"),
        ("a.gz", gzip.compress(b'{"title": "' + b"x" * 30_000_000), "bomb"),
        ("a.zip", zipped({f"{n}.csv": b"\n" * 1_000_000 for n in range(10)}), "bomb"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_file_that_is_no_data_is_named_for_what_it_is(read, name, content, message):
    with pytest.raises(InputError, match=message):
        read(name, content)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "cp1252", "gb18030"])
@pytest.mark.parametrize(
    "text", [WORK % (1, "A"), f"<dblp>{ARTICLE % (1, 'A')}</dblp>", "title,year\nCafé A,\n"]
)
def test_another_encoding_loads_only_when_it_is_named(read, text, encoding):
    with pytest.raises(InputError, match="--encoding"):
        read("download", text.encode(encoding))
    assert [row.values["title"] for row in read("download", text.encode(encoding), encoding)] == ["Café A"]


@pytest.mark.parametrize(
    "declaration",
    ['<!ENTITY x SYSTEM "{}">', '<!ENTITY y "yyyyyyyy"><!ENTITY x "&y;&y;&y;">'],
)
def test_xml_entities_are_not_expanded(read, tmp_path, declaration):
    (private := tmp_path / "private.txt").write_text("private")
    text = f"<!DOCTYPE dblp [{declaration.format(private.as_uri())}]><dblp>{ARTICLE % (1, '&x;')}</dblp>"
    with pytest.raises(InputError, match="entities are not expanded"):
        read("a.xml", text)


def test_a_dtd_is_never_read(read, tmp_path):
    (dtd := tmp_path / "own.dtd").write_text('<!ENTITY x "private">')
    for doctype in (f'SYSTEM "{dtd.as_uri()}"', f'[<!ENTITY % own SYSTEM "{dtd.as_uri()}"> %own;]'):
        (row,) = read("a.xml", f"<!DOCTYPE dblp {doctype}><dblp>{ARTICLE % (1, '&x;')}</dblp>")
        assert row.values["title"] == "Café &x;"


@pytest.mark.parametrize(
    ("opening", "record", "between", "closing"),
    [
        ('{"meta": {}, "results": [', WORK, ",", "]}"),
        ("[", '{"id": "p%d", "title": "%s"}', ",", "]"),
        ("<dblp>", ARTICLE, "", "</dblp>"),
    ],
)
def test_one_long_line_is_read_in_little_memory_and_up_to_a_cut(tmp_path, opening, record, between, closing):
    count = 4_000 if opening == "[" else 400  # a user's own table is held for its first 1,000 rows
    records = between.join(record % (n, noise(n) * (40_000 // count)) for n in range(count))
    (path := tmp_path / "a.json.gz").write_bytes(
        packed := gzip.compress(f"{opening}{records}{closing}".encode())
    )
    next(rows_of(Source(path)))
    tracemalloc.start()
    try:
        assert sum(not row.error for row in rows_of(Source(path))) == count
        assert tracemalloc.get_traced_memory()[1] < len(records) / 2
    finally:
        tracemalloc.stop()
    path.write_bytes(packed[: len(packed) // 2])
    kept = []
    with pytest.raises(InputError, match="cut short"):
        kept.extend(row for table in read_tables(Source(path)) for row in table.rows)
    assert len(kept) > 0.45 * count


@pytest.mark.parametrize(
    "between", ["", "\n", '\ufeff<?xml version="1.0"?>\n<!DOCTYPE dblp SYSTEM "dblp.dtd">']
)
def test_xml_documents_may_follow_one_another(read, between):
    text = between.join(
        f"<dblp>\n{ARTICLE % (n, '&ouml; <mml:mi>&lt;</mml:mi>')}</dblp>" for n in range(1_000)
    )
    rows = read("a.xml", text)
    assert {row.error or row.values["title"] for row in rows} == {"Café ö <"}
    assert (len(rows), rows[0].line, rows[-1].line) == (1_000, 2, text.count("\n") + 1)


def test_broken_xml_keeps_the_records_before_the_fault(read):
    whole, fault = read(
        "a.xml", "<dblp>" + "\n" * 70_000 + f"{ARTICLE % (1, 'A')}\n{ARTICLE % (2, '<b>')}</dblp>"
    )
    assert (whole.line, whole.values["title"], fault.line) == (70_001, "Café A", 70_002)
    assert worded(fault.error, Wording("zh")).startswith("不是有效的 XML")


def test_a_workbook_is_read_whatever_encoding_is_named_for_the_text_beside_it(read):
    assert [row.values["title"] for row in read("a.xlsx", workbook(), "utf-16")] == ["Pots"]


def test_a_bad_json_record_costs_only_itself(read, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_CHARACTERS", 200_000)
    deep = "[" * 200 + "]" * 200
    long = json.dumps({"title": "x" * 3 * limits.RECORD_CHARACTERS})
    lines = [
        '{"title": "A"}',
        '{"title": ',
        "Oops",
        f'{{"title": {deep}}}',
        long,
        '{"title": "B"}',
        '{"title": "C',
    ]
    a, cut, junk, nested, huge, b, last = rows = read("a.jsonl", "\n".join(lines))
    assert [row.line for row in rows] == [1, 2, 3, 4, 5, 6, 7]
    assert (a.values, b.values, cut.text, junk.text) == ({"title": "A"}, {"title": "B"}, '{"title":', "Oops")
    assert ("nested" in nested.error, "is over" in huge.error, "cut short" in last.error) == (True,) * 3
    listed = json.dumps([{"title": t, "authors": [{"name": "N"}]} for t in "ABC"], indent=2).replace(
        '"B"', "B"
    )
    assert [row.values.get("title") for row in read("a.json", listed)] == ["A", None, "C"]


OBJECTS = st.lists(
    st.dictionaries(
        st.text("abc", min_size=1),
        st.recursive(st.none() | st.integers() | st.text(), lambda inner: st.lists(inner, max_size=3)),
        max_size=3,
    ),
    max_size=5,
)


@settings(max_examples=30, deadline=None)
@given(OBJECTS, st.sampled_from([None, 0, 2]), st.integers(1, 40), st.sampled_from([0, 70_000]))
def test_json_gives_the_same_objects_in_any_layout_and_any_pieces(objects, indent, size, padding):
    objects = [item | {"z": "z" * padding} for item in objects]
    page = {"meta": {"n": [1], "z": "z" * padding}, "results": objects, "after": []}
    for documents in (objects, [objects], [page], [[page]], [{"message": {"results": objects}}]):
        text = "\n".join(json.dumps(document, indent=indent) for document in documents)
        step = size * (1 + padding // 100)
        pieces = (text[at : at + step] for at in range(0, len(text), step))
        rows = list(json_objects.objects(pieces, {"results", "message"}))
        assert [row.error or row.values for row in rows] == objects


@settings(max_examples=30, deadline=None)
@given(st.text('{}[]",:\n a1\\', max_size=40))
def test_any_text_gives_rows_or_a_clear_error(text):
    with suppress(InputError):
        assert len(list(json_objects.objects([text], {"a"}))) <= len(text) + 1


PLUGIN = """
from collegium.etl.readers import Row, Table

def accepts(source):
    return 1 / ("crash" not in source.stem) and source.top().startswith("SHELF")

def read(source):
    lines = list(source.lines())[1:]
    yield Table("papers", ["title"], (Row(n, {"title": t.split()[1]}) for n, t in enumerate(lines, 2)))
"""


def test_a_plugin_adds_a_format_and_a_broken_one_costs_a_warning(
    read, tmp_path, monkeypatch, caplog, request
):
    (tmp_path / "shelf_reader.py").write_text(PLUGIN)
    (package := tmp_path / "shelf-1.0.dist-info").mkdir()
    (package / "METADATA").write_text("Name: shelf\nVersion: 1.0\n")
    (package / "entry_points.txt").write_text(
        "[collegium.readers]\nshelf = shelf_reader\nlost = no_such_module\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    plugins.installed.cache_clear()
    request.addfinalizer(plugins.installed.cache_clear)
    assert [row.values for row in read("a.shelf", "SHELF\n1 Pots\n")] == [{"title": "Pots"}]
    assert "plugin lost is passed over" in caplog.text
    assert len(read("crash.csv", TABLE)) == 1
    assert "plugin shelf failed on" in caplog.text
    with pytest.raises(InputError, match="plugin shelf failed: IndexError"):
        read("a.shelf", "SHELF\nPots\n")
