import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.etl.readers.tagged import wos
from collegium.service.admin import database
from collegium.service.data import loading

CITING = """\ufeffFN Clarivate Analytics Web of Science
VR 1.0
PT J
AU Oakes, M
   van der Berg, JP
AF Oakes, Mira
   van der Berg, Jan P.
TI A title that runs
   over two lines
SO JOURNAL OF EXAMPLES
C1 [Oakes, Mira; van der Berg, Jan P.] Univ North, Dept Hist, Northtown, England.
   [van der Berg, Jan P.] South Inst, Southtown, Netherlands.
OI Oakes, Mira/0000-0002-1825-0097
CR Reed A, 2001, J EXAMPLES, V3, P10
   Stone B., 2002, J EXAMPLES, V9, P99, DOI [10.5555/B, 10.5555/b]
   Tull C, 1990, A BOOK
PY 2010
UT WOS:1
ER

EF
"""
CITED = """PT J
AU REED, A
TI By volume and page
PY 2001
VL 3
BP 10
UT WOS:2
ER
PT J
AU [Anonymous]
TI By DOI
DI 10.5555/B
UT WOS:3
ER
"""


def test_an_export_gives_bylines_affiliations_and_citations_in_any_order(workspace, found, tmp_path):
    (tmp_path / "citing.txt").write_text(CITING, encoding="utf-8")
    (tmp_path / "cited.txt").write_text(CITED)
    assert loading.load(workspace, [tmp_path / "citing.txt"]).new_citations == 0
    assert loading.load(workspace, [tmp_path / "cited.txt"]).new_citations == 2
    assert found("MATCH (a)-[:CITES]->(b) RETURN a.title, b.id, size(a.reference_keys)") == {
        ("A title that runs over two lines", "WOS:2", 3),
        ("A title that runs over two lines", "WOS:3", 3),
    }
    assert found(
        "MATCH (a)-[w:AUTHORED]->() OPTIONAL MATCH (i:Institution WHERE i.id IN w.institutions) "
        "RETURN a.name, a.orcid, w.position, i.name"
    ) == {
        ("Oakes, Mira", "0000-0002-1825-0097", 1, "Univ North"),
        ("van der Berg, Jan P.", None, 2, "Univ North"),
        ("van der Berg, Jan P.", None, 2, "South Inst"),
        ("REED, A", None, 1, None),
    }
    assert found("MATCH (a)-[w:AUTHORED]->() UNWIND w.countries AS country RETURN a.name, country") == {
        ("Oakes, Mira", "GB"),
        ("van der Berg, Jan P.", "GB"),
        ("van der Berg, Jan P.", "NL"),
    }
    assert database.stats(workspace).nodes["Paper"] == 3


def test_a_cut_export_keeps_its_whole_records():
    whole, cut = wos.rows(CITED.splitlines(keepends=True)[:-1])
    assert whole.values["id"] == "WOS:2"
    assert (cut.line, cut.error) == (9, "the file is cut short: the record has no ER line")


@given(st.lists(st.sampled_from(CITING.splitlines()) | st.text(max_size=20), max_size=30))
def test_every_started_record_gives_a_row_or_an_error(lines):
    starts = {number for number, line in enumerate(lines, 1) if line.startswith("PT ")}
    assert starts <= {row.line for row in wos.rows(f"{line}\n" for line in lines)}


@pytest.mark.parametrize("which", [0, -1])
def test_real_exports_load_whole(workspace, real_data, which):
    path = sorted((real_data / "corpus/archaeology").glob("*.gz"))[which]
    report = loading.load(workspace, [path])
    assert (report.rejected, report.unreadable) == ([], [])
    assert database.stats(workspace).nodes["Paper"] == gzip.decompress(path.read_bytes()).count(b"\nUT WOS:")
