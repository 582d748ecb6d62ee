import csv
from itertools import permutations

from collegium.service.admin import database
from collegium.service.data import identity, loading

from support.graphs import HISTORY, assert_equal, empty, snapshot

TITLE = "Strontium isotopes and Bronze Age cattle mobility"
WOS = """PT J
AU Oakes, M
   van der Berg, JP
AF Oakes, Mira
   van der Berg, Jan P.
TI STRONTIUM ISOTOPES AND BRONZE AGE CATTLE MOBILITY
SO JOURNAL OF EXAMPLES
C1 [Oakes, Mira] Univ North, Dept Hist, Northtown, England.
CR Oakes M, 2001, J EXAMPLES, V3, P10
PY 2010
VL 12
BP 5
DI 10.5555/A
UT WOS:1
ER
PT J
AU Oakes, M
TI Teeth as a record of herding
SO JOURNAL OF EXAMPLES
PY 2001
VL 3
BP 10
UT WOS:2
ER
"""
RIS = f"""TY  - JOUR
AU  - Oakes, M.
AU  - van der Berg, J.P.
TI  - {TITLE}
JO  - Journal of Examples
AB  - Cattle walked far.
PY  - 2009
DO  - https://doi.org/10.5555/a
ER  -

TY  - JOUR
AU  - Oakes, Mira
TI  - Teeth as a Record of Herding.
PY  - 2001
ER  -
"""
BIBTEX = r"@article{k, author={Mira Oakes and van der Berg, J.}, year=2010, keywords={cattle}, title={%s}}"


def record(title=TITLE, **more):
    return {"title": title, "year": 2010, "authors": "Oakes, Mira", "source": "A database"} | more


def test_three_formats_give_one_graph_in_any_order(workspace, found, tmp_path):
    files = {"a.txt": WOS, "b.ris": RIS, "c.bib": BIBTEX % TITLE}
    graphs = []
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    for order in permutations(files):
        empty(workspace)
        for name in order:
            loading.load(workspace, [tmp_path / name])
        graphs.append(snapshot(workspace, but=HISTORY))
        assert_equal(graphs[-1], graphs[0])
    assert found("MATCH (p)-[:CITES]->(q) RETURN p.id, p.title, p.abstract, p.year, p.keywords[0], q.id") == {
        ("WOS:1", TITLE, "Cattle walked far.", 2010, "cattle", "WOS:2")
    }
    assert found("MATCH (a:Author) RETURN a.name, COUNT { (a)-[:AUTHORED]->() }") == {
        ("Oakes, Mira", 2),
        ("van der Berg, Jan P.", 1),
    }
    nodes = database.stats(workspace).nodes
    assert (nodes["Paper"], nodes["Venue"]) == (2, 1)


def test_an_id_outlasts_a_merge_and_so_do_its_ties(workspace, load, found):
    load(
        papers=[record(id="scopus:1"), {"id": "citing", "title": "Later", "references": "scopus:1"}],
        outputs=[{"id": "scopus:1", "lab": "L", "kind": "paper", "title": TITLE}],
    )
    report = load(papers=[record(id="wos:1")])
    assert (report.papers.added, report.papers.merged) == (0, 1)
    assert identity.find(workspace, "scopus:1").id == "wos:1"
    assert found("MATCH (a)-[r:CITES|PRODUCED]->(p) RETURN a.id, p.id") == {
        ("citing", "wos:1"),
        ("L", "wos:1"),
    }


def test_a_preprint_links_to_its_published_version(load, found):
    load(papers=[record(id="wos:1", venue="Kilns", doi="10.5555/a")])
    renamed = record("Cattle on the move", id="x:2", doi="10.1101/2", published_as="10.5555/a")
    load(papers=[record(id="x:1", venue="arXiv", year=2008), renamed])
    assert found("MATCH (a)-[r:PREPRINT_OF|MAY_DUPLICATE]->(b:Paper) RETURN a.id, type(r), b.id") == {
        ("x:1", "PREPRINT_OF", "wos:1"),
        ("x:2", "PREPRINT_OF", "wos:1"),
    }


def test_a_notice_retracts_a_paper_that_comes_later(load, found):
    load(papers=[record("Retraction", id="x:1", type="retraction", retracts="10.5555/a")])
    load(papers=[record(id="wos:1", doi="10.5555/a")])
    assert found("MATCH (p:Paper {retracted: true}) RETURN p.id, p:Uncounted") == {("wos:1", True)}


def test_every_real_record_is_loaded_merged_or_reported(workspace, real_data):
    with (real_data / "formats/SOURCES.tsv").open(encoding="utf-8") as file:
        samples = [row for row in csv.DictReader(file, delimiter="\t") if int(row["records"])]
    for sample in samples:
        empty(workspace)
        path = real_data / "formats/papers" / sample["file"]
        report = loading.load(workspace, [path], encoding="utf-16" if "utf16" in path.name else "utf-8-sig")
        nodes = database.stats(workspace).nodes
        assert report.unreadable == []
        assert sum(report.loaded.values()) + len(report.rejected) == int(sample["records"]), path
        works = nodes.get("Paper", 0) + nodes.get("Patent", 0)
        assert int(sample["at_least"]) <= works <= int(sample["records"]), path


def test_real_exports_give_one_graph_in_either_order(workspace, real_data):
    names = ("bibtex/scopus.bib", "ris/scopus.ris", "scopus-csv", "wos-plain", "openalex", "dblp-xml")
    graphs = []
    for order in (names, names[::-1]):
        empty(workspace)
        for name in order:
            loading.load(workspace, [real_data / "formats/papers" / name])
        graphs.append(snapshot(workspace, but=HISTORY))
    assert_equal(*graphs)
