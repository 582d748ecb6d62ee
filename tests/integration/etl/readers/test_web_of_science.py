import gzip

import pytest

from collegium.service.admin import database
from collegium.service.data import loading

from support.bibliographies import CITED, CITING, SCOPUS, WOS_TAB, as_csv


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


@pytest.mark.parametrize("which", [0, -1])
def test_real_exports_load_whole(workspace, real_data, which):
    path = sorted((real_data / "corpus/archaeology").glob("*.gz"))[which]
    report = loading.load(workspace, [path])
    assert (report.rejected, report.unreadable) == ([], [])
    assert database.stats(workspace).nodes["Paper"] == gzip.decompress(path.read_bytes()).count(b"\nUT WOS:")


def test_references_link_papers_of_different_databases(workspace, found, tmp_path):
    cells = SCOPUS | {"References": "Oakes M., Tull C., Glazes and kilns, J Ex, 7, 2, pp. 21-30, (2010)"}
    cells["Document Type"] = "Article"  # a retracted paper cites nothing
    (tmp_path / "scopus.csv").write_text(as_csv(cells, cells.values()), encoding="utf-8")
    (tmp_path / "savedrecs.txt").write_text(WOS_TAB, encoding="utf-8")
    (tmp_path / "kiln.ris").write_text("TY  - PAT\nTI  - Kiln\nER  -\n", encoding="utf-8")
    loading.load(workspace, [tmp_path / name for name in ("scopus.csv", "savedrecs.txt", "kiln.ris")])
    assert found("MATCH (a)-[:CITES]->(b) RETURN a.title, b.title") == {("Glazes", "Glazes & kilns")}
    assert found("MATCH (p:Patent) RETURN p.title, p.year") == {("Kiln", None)}
