import json
from itertools import count
from pathlib import Path

import pytest

from collegium.answers.reviewers.assignments import RunSettings
from collegium.answers.reviewers.solving import Quotas
from collegium.errors import InputError, NotFoundError
from collegium.etl.write import papers as writing_papers
from collegium.graph.client import Graph
from collegium.service.admin import database
from collegium.service.build import building
from collegium.service.data import demo, identity, loading
from collegium.service.data.erase import erasure
from collegium.service.reviewers.assignment import assigning
from collegium.tables.declarations import CONFERENCE_TABLES

from support.graphs import HISTORY, assert_equal, empty, snapshot
from support.rows import committee, paper, person, submission

ORCID = "0000-0002-1825-0097"
TITLE = "Teeth as a record of herding"
FIRST = {
    "papers": [
        {"id": "scopus:1", "title": TITLE, "authors": "Oakes, M.; Tull, Cy", "venue": "Kilns", "source": "S"},
        paper("A", 2019, person("ann", "North University")) | {"references": "wos:1", "abstract": "First"},
    ],
    "venues": [{"name": "Kilns", "impact_factor": 1}],
    "labs": [{"id": "L", "name": "Kiln Lab", "members": [person("ann")]}],
    "outputs": [{"id": "o", "lab": "L", "kind": "project", "title": "Glaze"}],
    "demands": [{"id": "D", "description": "Heat"}],
    "submissions": [submission("s", person("ann"))],
    "reviewers": committee("r"),
    "bids": [{"paper": "s", "reviewer": "r", "bid": "yes"}],
}
SECOND = {
    "papers": [
        {
            "id": "wos:1",
            "title": TITLE,
            "abstract": "More",
            "source": "W",
            "authors": [{"name": "Oakes, Mira", "orcid": ORCID, "affiliations": "South Inst"}, "Tull, C."],
        },
        paper("A", 2020, person("bo")) | {"abstract": "Second", "venue": "Pots"},
        paper("B", 2021, "Oakes, Mira") | {"references": "A"},
    ],
    "venues": [{"name": "Kilns", "impact_factor": 2, "quartile": "Q1", "lists": "CAS: 2"}, {"name": "Pans"}],
    "institutions": [{"name": "North University", "parent": "State System"}],
    "labs": [
        {"id": "L", "name": "Oven Lab", "region": "North", "members": "Di Reed"},
        {"id": "M", "name": "Mill Lab", "institution": "West College"},
    ],
    "outputs": [
        {"id": "o", "lab": "M", "kind": "project", "title": "Slip", "year": 2020},
        {"id": "A", "lab": "N", "kind": "paper", "title": "A"},
    ],
    "patents": [{"number": "US9000001B2", "title": "Kiln", "lab": "L", "applicants": "North University"}],
    "demands": [{"id": "D", "description": "Cold", "company": "Acme"}, {"description": "New"}],
    "outcomes": [{"demand": "D", "lab": "L", "status": "signed"}],
    "submissions": [submission("s", "Eve Fox", areas="x"), submission("t")],
    "reviewers": committee("r", "q", areas="x", affiliation="East Univ"),
    "bids": [{"paper": "s", "reviewer": "r", "bid": "no"}, {"paper": "s", "reviewer": "q", "bid": "yes"}],
    "conflicts": [{"paper": "s", "reviewer": "r"}, {"paper": "late", "reviewer": "r"}],
}


def state(workspace):
    return snapshot(workspace, but=HISTORY)


@pytest.mark.parametrize("kinds", [*([kind] for kind in SECOND), list(SECOND)], ids="+".join)
def test_an_undone_load_leaves_the_graph_as_it_was(workspace, load, kinds):
    first = load("C", 2024, **FIRST)
    before = state(workspace)
    second = load("C" if {*kinds} & {*CONFERENCE_TABLES} else None, **{kind: SECOND[kind] for kind in kinds})
    assert state(workspace) != before
    assert [past.id for past in loading.past_loads(workspace)] == [first.id, second.id]
    loading.undo(workspace, second.id)
    assert_equal(state(workspace), before)


def test_an_undone_spelling_of_an_institution_is_forgotten(workspace, load):
    load(papers=[paper("A", 2019, person("ann", "Univ Calif Irvine"))])
    before = state(workspace)
    second = load(papers=[paper("B", 2020, person("bo", "University of California, Irvine"))])
    loading.undo(workspace, second.id)
    assert_equal(state(workspace), before)


def test_an_earlier_load_can_be_undone_too(workspace, load, found):
    load("C", 2024, **SECOND)
    alone = state(workspace)
    empty(workspace)
    load("C", 2024, **FIRST)
    second = load("C", 2024, **SECOND)
    assert found(
        "MATCH (n) WHERE NOT n:Ledger AND NOT n:Collegium AND n.loads IS NULL RETURN labels(n)[0]"
    ) <= {("WaitingConflict",)}
    loading.undo(workspace, "1")
    assert_equal(state(workspace), alone)
    loading.undo(workspace, second.id)
    assert found("MATCH (n) RETURN labels(n)[0]") == {("Collegium",)}
    with pytest.raises(NotFoundError):
        loading.undo(workspace, second.id)


def test_assignments_go_with_a_load_only_by_force(workspace, load):
    first = load("C", 2024, submissions=[submission("s", title="Kiln firing")], reviewers=FIRST["reviewers"])
    assigning.assign(workspace, "C", RunSettings(Quotas(1, 1)))
    with pytest.raises(InputError, match=r"\(1\). Add --force"):
        loading.undo(workspace, first.id)
    loading.undo(workspace, first.id, force=True)
    assert state(workspace) == []


def test_a_dry_run_foretells_the_load_and_changes_nothing(workspace, load, tmp_path):
    load("C", 2024, **FIRST)
    (folder := tmp_path / "second").mkdir()
    for kind, rows in (SECOND | {"papers": [*SECOND["papers"], {"id": "untitled"}]}).items():
        (folder / f"{kind}.json").write_text(json.dumps(rows))
    everything = "MATCH (n) RETURN properties(n) AS n, COUNT { (n)--() } AS ties"
    before = database.cypher(workspace, everything)
    dry = loading.load(workspace, [folder], conference="C", dry_run=True)
    assert database.cypher(workspace, everything) == before
    real = loading.load(workspace, [folder], conference="C")
    assert (dry.loaded, dry.papers, dry.rejected) == (real.loaded, real.papers, real.rejected)
    assert (dry.papers.added, dry.papers.merged, len(dry.rejected)) == (1, 2, 2)


def test_rejected_records_are_mended_and_loaded(workspace, found, tmp_path):
    (tmp_path / "papers.csv").write_text("id,title,year,authors\n01,Good,2019,\n02,NULL,2020,王伟\n", "utf-8")
    (path,) = map(Path, loading.load(workspace, [tmp_path / "papers.csv"]).rejected_files)
    assert "line 3" in json.loads(path.read_text("utf-8"))["rejected"]
    path.write_text(path.read_text("utf-8").replace("NULL", "Mended"), "utf-8")
    assert loading.load(workspace, [path]).rejected == []
    assert found("MATCH (a)-[:AUTHORED]->(p) RETURN p.id, p.year, a.name") == {("02", 2020, "王伟")}


class KilledError(Exception):
    pass


@pytest.mark.parametrize(("kinds", "step"), [(["papers"], 1), (list(SECOND), 9)], ids=["papers", "all"])
def test_a_load_that_stops_after_a_transaction_is_finished_by_the_next(
    workspace, load, found, monkeypatch, kinds, step
):
    """Papers and their authors are written in steps that rest on each other, so each of those is tried."""
    first, second = ({kind: tables[kind] for kind in kinds if kind in tables} for tables in (FIRST, SECOND))
    conference = ("C", 2024) if "reviewers" in kinds else ()
    run, left = Graph._run, None

    def dying(graph, work, *, write):
        nonlocal left
        if write and left is not None and not graph._transaction and (left := left - 1) < 0:
            left = None
            raise KilledError
        return run(graph, work, write=write)

    monkeypatch.setattr(Graph, "_run", dying)
    monkeypatch.setattr(writing_papers, "PLACES_AT_ONCE", 1)
    load(*conference, **first)
    load(*conference, **second)
    whole = state(workspace)
    for transactions in count(0, step):
        empty(workspace)
        load(*conference, **first)
        left = transactions
        try:
            load(*conference, **second)
            break
        except KilledError:
            assert not found(
                "MATCH (p:Paper) WHERE p.digest IS NOT NULL AND NOT ()-[:AUTHORED]->(p) RETURN p.id"
            )
        load(*conference, **second)
        assert_equal(state(workspace), whole)
        assert identity.find(workspace, "name:oakes,m").id == f"orcid:{ORCID}"
    assert transactions > (20 if conference else 10)


def mentioning(workspace, text):
    """Every node and relationship that still holds it, the ledger's too."""
    query = "MATCH (n) RETURN properties(n) AS p UNION ALL MATCH ()-[r]->() RETURN properties(r) AS p"
    return [row for row in database.cypher(workspace, query) if text in str(row).lower()]


def test_an_erased_person_is_gone_and_stays_out(workspace, load, found):
    mira = {"name": "Oakes, Mira", "orcid": ORCID, "email": "oakes@north.test", "affiliations": "North Univ"}
    tables = {
        "papers": [paper("A", 2019, mira, "Tull, Cy"), paper("B", 2020, "Tull, Cy", "Oakes, M.")],
        "labs": [{"id": "L", "name": "Kiln Lab", "members": "Mira Oakes; Cy Tull"}],
        "submissions": [submission("s", mira, "Tull, Cy")],
        "reviewers": [{"name": "Mira Oakes", "orcid": ORCID}, {"name": "Cy Tull"}],
    }
    load("C", 2021, **tables)
    building.build(workspace)
    assert erasure.erase(workspace, [ORCID]).papers == 2
    assert found("MATCH (a:Author) RETURN a.name, a.coauthors") == {("Tull, Cy", 0)}
    assert mentioning(workspace, "oakes") == mentioning(workspace, ORCID) == []
    models = [path for path in (workspace.settings.home / "models").rglob("*") if path.is_file()]
    assert [path for path in models if b"oakes" in path.read_bytes().lower()] == []
    later = [paper("C", 2021, "Mira Oakes", "Tull, Cy"), paper("D", 2021, "Oakes, Mark")]
    report = load("C", **tables | {"papers": [*tables["papers"], *later]})
    assert [problem.cause for problem in report.rejected] == ["this person was erased"]
    assert found("MATCH (a)-[w:AUTHORED]->(p) RETURN p.id, w.position, a.name") == {
        ("A", 2, "Tull, Cy"),
        ("B", 1, "Tull, Cy"),
        ("C", 2, "Tull, Cy"),
        ("D", 1, "Oakes, Mark"),
    }
    assert mentioning(workspace, "mira") == []


def test_erasing_spares_a_namesake(workspace, load, found):
    papers = [paper("A", 2019, "Wang, Wei", "Tull, Cy"), paper("B", 2020, "Wang, Wei", "Reed, Di")]
    load(papers=papers)
    ((key,),) = found("MATCH (a {name: 'Wang, Wei'})-[:AUTHORED]->({id: 'A'}) RETURN a.id")
    erasure.erase(workspace, [key])
    load(papers=[*papers, paper("C", 2021, "Wang, Wei", "Tull, Cy"), paper("D", 2021, "Wang, Wei")])
    assert found("MATCH ({name: 'Wang, Wei'})-[:AUTHORED]->(p) RETURN p.id") == {("B",), ("D",)}


def test_the_commands(workspace, command, tmp_path):
    demo.generate(tmp_path / "world", papers=200)
    (papers,) = (tmp_path / "world").glob("papers.*")
    assert "Would load: papers 200" in command("load", papers, "--dry-run", home=workspace).stdout
    load = command("load", papers, "--json", home=workspace)["id"]
    assert load in command("loads", home=workspace).stdout
    (author,) = database.cypher(workspace, "MATCH (a:Author) RETURN min(a.id) AS id")
    assert "People erased: 1." in command("erase", author["id"], home=workspace).stdout
    command("undo", load, home=workspace)
    assert state(workspace) == []
