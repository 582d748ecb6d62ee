import pytest

from collegium.errors import InputError
from collegium.service.build import building
from collegium.service.data import demo, loading

from support.graphs import snapshot


def test_loading_every_table_twice_changes_nothing(workspace, tmp_path):
    counts = demo.generate(tmp_path / "world", papers=200)
    report = loading.load(workspace, [tmp_path / "world"], conference="C", year=2025)
    assert (report.loaded, report.rejected, report.unreadable) == (counts, [], [])
    building.build(workspace)
    before = snapshot(workspace)
    assert loading.load(workspace, [tmp_path / "world"], conference="C").new_citations == 0
    assert snapshot(workspace) == before


def test_names_without_ids_load_twice_alike(workspace, load):
    tables = {
        "papers": [
            {"title": "A", "authors": ["Lee, Ann", "Lee, Adam"]},
            {"title": "B", "authors": ["Lee, A."]},
        ],
        "labs": [{"name": "Lab", "members": "Ann Lee; A. Lee"}],
        "submissions": [{"id": 1, "title": "S", "authors": "Adam Lee"}],
        "reviewers": [{"name": "A. Lee"}],
    }
    load("C", 2024, **tables)
    before = snapshot(workspace)
    load("C", 2024, **tables)
    assert snapshot(workspace) == before


def test_bad_records_are_reported_and_the_good_load(load, found):
    report = load(
        papers=[
            {"id": "a", "title": "Good"},
            {"id": "b"},
            {"id": "c", "title": "T", "year": "soon"},
            {"id": "a", "title": "Another under the same id"},
        ]
    )
    assert [(problem.line, problem.cause[:16]) for problem in report.rejected] == [
        (2, "title is missing"),
        (4, "line 1 already g"),
    ]
    assert report.loaded == {"papers": 2}
    assert found("MATCH (p:Paper) RETURN p.id, p.title, p.year") == {("a", "Good", None), ("c", "T", None)}


def test_references_find_ids_and_dois_of_later_loads(load, found):
    load(
        papers=[{"id": "a", "title": "A", "references": ["b", "https://doi.org/10.5555/C", "10.5555/d", "x"]}]
    )
    shared_doi = [{"id": key, "title": key, "doi": "10.5555/d"} for key in ("d1", "d2")]
    load(papers=[{"id": "b", "title": "B"}, {"id": "c", "title": "C", "doi": "10.5555/C"}, *shared_doi])
    assert found("MATCH (a)-[:CITES]->(b) RETURN a.id, b.id, b.doi") == {
        ("a", "b", None),
        ("a", "c", "10.5555/c"),
    }
    assert found("MATCH (p:Paper) RETURN count(p)") == {(5,)}


def test_a_corrected_record_replaces_what_it_gives_and_keeps_the_rest(load, found):
    load(papers=[{"id": "a", "title": "A", "abstract": "Kept", "venue": "Old", "authors": ["Wrong Name"]}])
    load(papers=[{"id": "a", "title": "A2", "venue": "New", "authors": ["Right Name"]}])
    assert found(
        "MATCH (a)-[:AUTHORED]->(p)-[:PUBLISHED_IN]->(v) RETURN a.name, p.title, p.abstract, v.name"
    ) == {("Right Name", "A2", "Kept", "New")}
    assert found("MATCH (a:Author) RETURN a.name") == {("Right Name",)}


def test_venues_join_whatever_their_letter_case(load, found):
    load(
        papers=[{"title": "A", "venue": "POTS & PANS"}], venues=[{"name": "Pots and Pans", "quartile": "q1"}]
    )
    assert found("MATCH ()-[:PUBLISHED_IN]->(v) RETURN v.name, v.quartile") == {("Pots and Pans", "Q1")}


def test_outputs_find_their_lab_by_id_or_name_even_if_it_comes_later(load, found):
    load(
        outputs=[
            {"lab": "L1", "kind": "Patent", "title": "One"},
            {"lab": "kiln lab", "kind": "论文", "title": "Two"},
        ]
    )
    load(labs=[{"id": "L1", "name": "Kiln Lab", "institution": "North", "members": ["Ann Lee"]}])
    assert found(
        "MATCH (a)-[:MEMBER_OF]->(l:Lab)-[:PRODUCED]->(o), (l)-[:PART_OF]->(i) "
        "RETURN a.name, l.id, i.name, o.title, o:Patent, o:Paper"
    ) == {("Ann Lee", "L1", "North", "One", True, False), ("Ann Lee", "L1", "North", "Two", False, True)}
    assert found("MATCH (l:Lab) RETURN count(l)") == {(1,)}


def test_ids_are_unique_only_within_a_conference(load, found):
    for name in ("A", "B"):
        load(name, 2024, submissions=[{"id": 1, "title": name}], reviewers=[{"id": 1, "name": "Ann Lee"}])
    assert found("MATCH (s)-[:SUBMITTED_TO]->(c)<-[:SERVES_ON]-(r) RETURN s.title, c.name, r.id") == {
        ("A", "A", "1"),
        ("B", "B", "1"),
    }


def test_a_conflict_that_names_nobody_is_reported(load):
    report = load(
        "C",
        2024,
        submissions=[{"id": 1, "title": "S"}],
        reviewers=[{"id": "r", "name": "Ann Lee", "email": "ann@example.org"}],
        conflicts=[{"paper": 1, "reviewer": "ANN@example.org"}, {"paper": 1, "reviewer": "nobody"}],
    )
    assert report.loaded["conflicts"] == 1
    assert [(problem.line, problem.cause) for problem in report.rejected] == [
        (2, "C has no reviewers known as 'nobody'")
    ]


def test_a_conference_needs_a_name_and_a_year(load):
    assert "--conference" in load(submissions=[{"id": 1, "title": "S"}]).unreadable[0].cause
    with pytest.raises(InputError, match=r"New is a new conference\. Give its year"):
        load("New", submissions=[{"id": 1, "title": "S"}])


def test_bids_are_read_as_typed_or_refused(load, found):
    load("C", 2024, submissions=[{"id": 1, "title": "S"}], reviewers=[{"name": name} for name in "abc"])
    bids = [
        {"paper": "1.0", "reviewer": who, "bid": bid}
        for who, bid in zip("abc", ("YES", "", "hm"), strict=True)
    ]
    assert "the bid 'hm'" in load("C", bids=bids).rejected[0].cause
    assert found("MATCH (r)-[b:BID_ON]->() RETURN r.id, b.value") == {("a", 1), ("b", 0)}


def test_the_sample_overwrites_no_file_and_joins_no_real_graph(tmp_path, workspace, load, found):
    load(papers=[{"title": "Mine"}])
    with pytest.raises(InputError, match="not empty"):
        demo.generate(tmp_path)
    with pytest.raises(InputError, match="other data"):
        demo.prepare(workspace)
    assert found("MATCH (p:Paper) RETURN p.title") == {("Mine",)}
