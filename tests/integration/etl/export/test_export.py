import csv

import networkx
import openpyxl
import pytest

from collegium.errors import InputError
from collegium.etl.export.rows import table_rows
from collegium.service.data import demo, loading
from collegium.service.export import whole_graph

from support.graphs import assert_equal, empty, snapshot
from support.rows import committee, paper, person, submission

FORMATS = ("jsonl", "csv", "xlsx")
# Where a node came from, and by which spellings the loader finds it.
BOOKKEEPING = {
    *"digest stale loads sources keys given_id former_ids doubtful_merges".split(),
    *"listings main_keys aliases abbreviations name_rank acronyms namings written_name proceedings".split(),
}
FORMULAS = ["=1+1", "+A1", "-2-3", "@SUM(A1)", "'=quoted", '=HYPERLINK("x";"y")']


@pytest.fixture
def round_trip(workspace, tmp_path):
    """Export in each format, and load each into an empty graph."""

    def run(*formats):
        before = snapshot(workspace, but=BOOKKEEPING)
        exports = [whole_graph.export_tables(workspace, tmp_path / name, name) for name in formats]
        for written in exports:
            empty(workspace)
            for conference, year in dict.fromkeys((file.conference, file.year) for file in written):
                files = [tmp_path / file.file for file in written if file.conference == conference]
                report = loading.load(workspace, files, conference=conference, year=year)
                assert report.unreadable == []
                assert all("has no submission" in problem.cause for problem in report.rejected)
            assert_equal(snapshot(workspace, but=BOOKKEEPING), before)

    return run


def test_the_sample_loads_back(workspace, round_trip, tmp_path):
    demo.generate(tmp_path / "world", papers=200)
    loading.load(workspace, [tmp_path / "world"], conference="C", year=2025)
    round_trip("jsonl")


def test_every_table_loads_back_and_no_cell_is_a_formula(workspace, load, round_trip, tmp_path):
    ann = person("007", "Dept of Physics, Univ North; South Inst", {"name": "Acme", "ror": "0aaaaa169"})
    ann |= {
        "name": "Lee, Ann",
        "orcid": "0000-0002-1825-0097",
        "email": "ann@north.test",
        "countries": ["GB"],
    }
    full = {
        "doi": "10.1002/(sici)1;2-x",
        "venue": "Kilns",
        "keywords": ["=a", "b; c", "[d]"],
        "references": ["=1+1", ["10.1/none", "lee 2019 3 4"]],
        "citations_by_year": "2020:3; 2021:5",
        "other_ids": ["pmid:1"],
        "volume": "03",
        "retracted": True,
    }
    load(
        papers=[
            paper("Full", 2020, ann, {"name": "王伟"}) | full,
            *(paper(formula, 2019) for formula in FORMULAS),
        ],
        venues=[
            {"name": "Kilns", "impact_factor": 3.125, "apc": 1500, "open_access": False},
            {"name": "KILNS", "source": "A list", "year": 2024, "quartile": "Q1", "lists": "CAS: 2; EI"},
        ],
        institutions=[
            {"name": "North University", "abbreviations": "NU", "parent": "State", "country": "UK"}
        ],
        labs=[
            {
                "id": "L",
                "name": "Kiln Lab",
                "institution": "NU",
                "members": [{"id": "007", "name": "Ann Lee"}],
            }
        ],
        outputs=[
            {"lab": "L", "kind": "paper", "id": "Full", "title": "Full"},
            {"lab": "Only Named", "kind": "paper", "title": "Unlisted", "authors": "Bo Chen"},
            {"lab": "L", "kind": "software", "title": "Glaze"},
        ],
        patents=[
            {
                "number": number,
                "title": "Kiln",
                "family": "f",
                "applicants": "NU",
                "inventors": ["Ann Lee"],
                **more,
            }
            for number, more in (
                ("US9000001B2", {"abstract": "Hot", "lab": "Only Named"}),
                ("EP1000001A1", {}),
            )
        ],
        demands=[{"id": "D", "description": "-Heat"}],
        outcomes=[{"demand": "D", "lab": "L", "status": "signed"}],
    )
    for name in ("C/1", "C 1"):
        load(
            name,
            2024,
            submissions=[submission("01", ann, {"name": "Cy Dunn", "email": "cy@south.test"}, areas="a; b")],
            reviewers=[*committee("007"), {"name": "Di", "affiliation": "NU", "collaborators": "All (Acme)"}],
            bids=[{"paper": "01", "reviewer": "Di", "bid": "-5"}],
            conflicts=[{"paper": key, "reviewer": "Di"} for key in ("01", "late")],
        )
    assert {row["title"] for row in table_rows(workspace.graph, "papers")} == {"Full", *FORMULAS}
    round_trip(*FORMATS)
    for path in (tmp_path / "csv").rglob("*.csv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            assert not [cell for row in csv.reader(file) for cell in row if cell.startswith(tuple("=+-@"))]
    cells = [cell for row in openpyxl.load_workbook(tmp_path / "xlsx/papers.xlsx").active for cell in row]
    assert {cell.data_type for cell in cells if cell.value in FORMULAS} == {"s"}


def test_real_exports_load_back(workspace, round_trip, real_data):
    folders = ("papers/wos-plain", "papers/medline", "papers/cnki", "papers/openalex", "patents")
    loading.load(workspace, [real_data / "formats" / folder for folder in folders])
    round_trip("csv")


def test_a_refused_export_leaves_nothing(workspace, load, tmp_path):
    with pytest.raises(InputError, match="nothing to export"):
        whole_graph.export_tables(workspace, tmp_path / "out")
    load(papers=[{"title": "Long", "abstract": "word " * 7_000}])
    with pytest.raises(InputError, match=r"`abstract` in row 2 of papers\. Use --format csv"):
        whole_graph.export_tables(workspace, tmp_path / "out", "xlsx")
    assert not list((tmp_path / "out").iterdir())
    with pytest.raises(InputError, match="not an empty folder"):
        whole_graph.export_tables(workspace, tmp_path)


def test_graphml_has_labels_and_scores_and_text_stays_text(workspace, load, tmp_path):
    title = '=<Kilns> & "glazes" 窑\uffff'
    load(
        papers=[
            paper("007", 2020, person("1"), person("2")) | {"title": title, "volume": "03", "retracted": True}
        ],
        institutions=[{"name": "Unused", "ror": "0aaaaa169"}],
    )
    query = "MATCH (a {id: '1'}), (b {id: '2'}) SET a.pagerank = 1, b.pagerank = 0.5 "
    workspace.graph.run_as_typed(f"{query} CREATE (a)-[:COAUTHORED {{papers: 2}}]->(b)", {}, write=True)
    assert whole_graph.export_graphml(workspace, tmp_path / "g.graphml") == {"nodes": 3, "relationships": 3}
    drawn = networkx.read_graphml(tmp_path / "g.graphml")
    wanted = {
        "label": f"{title[:-1]}\ufffd",
        "own_id": "007",
        "volume": "03",
        "year": 2020,
        "retracted": True,
    }
    assert drawn.nodes["Paper:007"].items() >= wanted.items()
    assert not drawn.nodes["Paper:007"].keys() & {"digest", "stale", "keys", "loads"}
    assert networkx.get_node_attributes(drawn, "pagerank") == {"Author:1": 1, "Author:2": 0.5}
    assert drawn.edges["Author:1", "Author:2"] == {"label": "COAUTHORED", "papers": 2, "weight": 2}


def test_the_command(workspace, load, command, tmp_path):
    load("My Conf", 2024, papers=[paper("A", 2020)], submissions=[submission("s")])
    told = command("export", "--out", "out", "--format", "csv", home=workspace).stdout
    assert "collegium load out/*.csv\n" in told
    assert "collegium load out/conferences/my-conf --conference 'My Conf' --year 2024" in told
    assert command("export", "--to", "graphml", "--out", "g.graphml", "--json", home=workspace)["nodes"] == 3
    assert "NAME" in command("export", "--to", "hotcrp", "--out", "f", status=2).stderr
