"""What is no research paper counts for nobody, and what a source says of a paper stays with it."""

import json

from collegium.etl.export.tables import write_table
from collegium.etl.migrations.format_6 import retype_papers
from collegium.ml.journals.venues.offered import on_offer
from collegium.service.data import loading
from collegium.service.stars.read import CohortReader, profiles
from collegium.text import fingerprint

from support.graphs import empty
from support.rows import paper, person

ANN, BOB = person("ann"), person("bob")
LINKS = "MATCH (a)-[:CITES]->(b) RETURN a.id, b.id"
UNCOUNTED = "MATCH (p:Uncounted) RETURN p.id, p.type"


def test_they_are_labelled_and_no_repository_is_on_offer(workspace, load, found):
    load(
        papers=[
            paper("sound", 2020, ANN) | {"venue": "Kilns"},
            paper("data", 2020, ANN) | {"type": "数据集", "venue": "Clay Bank"},
            paper("letter", 2020, BOB) | {"title": "Decision letter: Kilns", "venue": "Glazes"},
            paper("draft", 2020, ANN) | {"type": "preprint", "venue": "Clay Drafts"},
            paper("posted", 2020, ANN) | {"venue": "arXiv (Cornell University)"},
        ]
    )
    assert found(UNCOUNTED) == {("data", "dataset"), ("letter", "peer review")}
    assert found("MATCH (a:Author) RETURN a.id") == {("ann",)}
    offered = on_offer(workspace.graph.read("journals/venues"), workspace.graph.read("journals/papers"))
    assert [venue.name for venue in offered] == ["Kilns"]


def test_a_link_follows_the_years_of_its_ends(workspace, load, found):
    load(papers=[paper("early", 2000) | {"references": ["soon", "late"]}, paper("late", None)])
    assert found(LINKS) == {("early", "late")}
    load(papers=[paper("soon", 2003), paper("late", 2004)])
    assert found(LINKS) == {("early", "soon")}
    loading.undo(workspace, "2")
    assert found(LINKS) == {("early", "late")}


def test_the_sources_marks_are_warned_of_and_load_back(workspace, load, found, tmp_path, caplog):
    marks = {"source": "OpenAlex", "source_citations": 0, "open_access": False, "byline_cut": True}
    load(papers=[paper("openalex:W1", 2020, ANN) | marks])
    assert "cut byline" in caplog.text
    query = "MATCH (p:Paper) RETURN p.source_citations, p.citations_source, p.open_access, p.byline_cut"
    assert found(query) == {(0, "OpenAlex", False, True)}
    write_table(workspace.graph, "papers", tmp_path / "out/papers.csv")
    empty(workspace)
    loading.load(workspace, [tmp_path / "out/papers.csv"])
    assert found(query) == {(0, "OpenAlex", False, True)}


def test_counts_that_begin_in_2012_make_no_jump(workspace, load):
    def steady(key, year, author):
        """It is cited ten times in every year up to 2020."""
        counts = {
            "citations_by_year": dict.fromkeys(range(2012, 2021), 10),
            "source_citations": 10 * (2021 - year),
        }
        return paper(key, year, author) | counts

    citing = [paper(f"c{year}", year) | {"references": ["old"]} for year in (2006, 2013, 2020)]
    load(papers=[steady("new", 2009, ANN), steady("old", 2005, BOB), *citing])
    older, newer = CohortReader(workspace.graph).read([(2005, 5), (2009, 5)])
    assert newer.citations.tolist() == [[10, 20, 30, 40, 50]]
    assert newer.later.tolist() == [[50, 60, 70, 80, 90, 100]]
    assert (older.citations.tolist(), older.later.tolist()) == ([[0, 1, 1, 1, 1]], [[1, 1, 1, 1, 2, 2]])
    shown = profiles(workspace, [{"id": "ann", "as_of": 2013}, {"id": "bob", "as_of": 2009}])
    assert [shown[key]["papers"][0]["citations"] for key in ("ann", "bob")] == [50, 1]


def test_papers_of_format_5_come_under_the_rules_and_are_still_undone(workspace, load, found):
    rows = [paper("report", 2000, BOB), paper("data", 2000, ANN), paper("late", 2010, ANN)]
    load(papers=[*rows, paper("early", 2000, ANN) | {"references": ["late"]}])
    for key, kind in (("report", "peer-review"), ("data", "dataset")):
        ((data,),) = found(f"MATCH (r:Record {{paper: '{key}'}}) RETURN r.data")
        data = json.dumps(json.loads(data) | {"type": kind}, separators=(",", ":"))
        workspace.graph.write_together(
            [
                "MATCH (r:Record {paper: $key}), (p:Paper {id: $key}) "
                "SET r.data = $data, r.id = $id, p.type = $kind"
            ],
            {"key": key, "kind": kind, "data": data, "id": fingerprint(data)},
        )
    workspace.graph.write_together(
        ["MATCH (a:Paper {id: 'early'}), (b:Paper {id: 'late'}) CREATE (a)-[:CITES]->(b)"], {}
    )

    workspace.graph.transaction(retype_papers)
    assert found(UNCOUNTED) == {("report", "peer review"), ("data", "dataset")}
    assert (found(LINKS), found("MATCH (a:Author) RETURN a.id")) == (set(), {("ann",)})
    assert found("MATCH (r:Record) WHERE r.data CONTAINS 'bob' RETURN r.id") == set()
    loading.undo(workspace, "1")
    assert found("MATCH (n:Paper|Author|Record) RETURN n.id") == set()
