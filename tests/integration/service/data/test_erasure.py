"""An erased person is gone from all that the home keeps, and stays gone."""

import gzip
import json
import zipfile

import pytest

from collegium.answers.reviewers.assignments import RunSettings
from collegium.answers.reviewers.solving import Constraints, Quotas
from collegium.errors import InputError, NotFoundError, NotReadyError
from collegium.etl.ledger.erase import from_graph as ledger
from collegium.etl.ledger.erase.marks import Erasure
from collegium.etl.ledger.erase.people_in_cells import listed
from collegium.service.admin import backups, database
from collegium.service.build import building
from collegium.service.data import identity, loading
from collegium.service.data.changes import list_changes
from collegium.service.data.erase.erasure import erase
from collegium.service.data.erase.kept_marks import kept_marks
from collegium.service.labs.outcomes import record_outcome
from collegium.service.reviewers.assignment.assigning import assign
from collegium.service.reviewers.committee import declaring
from collegium.service.reviewers.committee.conflicts import conflicts
from collegium.service.stars.breaks import set_career_breaks
from collegium.service.workspace import Workspace
from collegium.tables.fields import Person
from collegium.tables.records import Bid, Conflict

from support.api import Api
from support.graphs import empty
from support.rows import paper, submission

ADDRESS, ORCID = "mira.oakes@north.test", "0000-0002-1825-0097"
MIRA = {"name": "Mira Oakes", "email": ADDRESS, "affiliations": "North University"}
PAPERS = [paper("Kilns", 2020, MIRA, "Cy Tull")]
TABLES = {
    "papers": PAPERS,
    "labs": [
        {"id": "L", "name": "Kiln Lab", "members": "Mira Oakes; Cy Tull", "description": f"Ask {ADDRESS}"}
    ],
    "outputs": [
        {"id": "o", "lab": "L", "kind": "project", "title": "Glaze", "authors": "Mira Oakes; Cy Tull"}
    ],
    "patents": [
        {"number": "EP1", "title": "A kiln", "inventors": "Mira Oakes; Cy Tull", "applicants": "Mira Oakes"}
    ],
    "demands": [{"id": "D", "description": "Heat"}],
    "outcomes": [{"demand": "D", "lab": "L", "status": "contacted", "note": "Rang Mira Oakes twice"}],
    "submissions": [
        submission("s1", "Jo Penn", collaborators="Oakes, Mira; Di Reed"),
        submission("s2", "Kit Loam"),
        submission("s3", MIRA, "Al Fenn"),
        {"title": "No id", "authors": [MIRA]},
        {"title": "No id either", "authors": "Kit Loam"},
    ],
    "reviewers": [
        {"id": "r71", "name": "Mira Oakes", "email": ADDRESS, "affiliation": "North University"},
        {"id": "r2", "name": "Ivo Brandt", "collaborators": "Mira Oakes (North University); Kit Loam"},
        {"id": "r3", "name": "Una Moss"},
    ],
    "bids": [
        {"paper": "s1", "reviewer": ADDRESS, "bid": "yes"},
        {"paper": "s2", "reviewer": "r71", "bid": "no"},
        {"paper": "s1", "reviewer": "r2", "bid": "yes"},
    ],
    "conflicts": [
        {"paper": "s2", "reviewer": "Mira Oakes", "reason": "cousin"},
        {"paper": "s9", "reviewer": "r71", "reason": "cousin"},
        {"paper": "s3", "reviewer": "r2", "reason": "taught by Mira Oakes"},
    ],
}


def traces(workspace, *texts):
    """What holds any of the texts: nodes and relationships, and the home's files but Neo4j's store."""
    query = "MATCH (n) RETURN properties(n) AS p UNION ALL MATCH ()-[r]->() RETURN properties(r) AS p"
    held = {str(row)[:300]: str(row).encode() for row in database.cypher(workspace, query)}
    home = workspace.settings.home
    for path in home.rglob("*"):
        place = path.relative_to(home).parts
        if path.is_file() and (place[0] != "neo4j" or place[1:] == ("logs", "test.log")):
            held[str(path)] = (
                gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
            )
    return [name for name, content in held.items() if any(text.encode() in content.lower() for text in texts)]


def assert_the_others_are_whole(found):
    assert found("MATCH (r:Reviewer) RETURN r.id, toString(r.collaborators[0])") == {
        ("r2", "Kit Loam"),
        ("r3", None),
    }
    assert found("MATCH (s {id: 's1'}) RETURN size(s.collaborators), s.collaborators[0]") == {(1, "Di Reed")}
    assert found("MATCH (r)-[:BID_ON]->(s) RETURN r.id, s.id") == {("r2", "s1")}
    assert found("MATCH (r)-[c {rule: 'declared'}]->(s) RETURN r.id, s.id, c.reason") == {
        ("r2", "s3", "taught by [erased]")
    }
    assert found("MATCH (a)-[w:WROTE]->({id: 's3'}) RETURN a.name, w.position") == {("Al Fenn", 1)}
    assert found("MATCH (a)-[w:AUTHORED]->() RETURN a.name, w.position") == {("Cy Tull", 2)}
    assert found("MATCH ()-[o:OUTCOME]->() RETURN o.status") == {("contacted",)}


def test_nothing_of_them_is_left_and_nothing_brings_them_back(workspace, load, found):
    load("C", 2021, **TABLES)
    building.build(workspace)
    declaring.set_bid(workspace, "C", Bid.parse({"paper": "s2", "reviewer": ADDRESS, "bid": "maybe"}))
    declaring.declare_conflict(
        workspace, "C", Conflict.parse({"paper": "s1", "reviewer": "r71", "reason": "cousin"})
    )
    record_outcome(workspace, "D", "L", "contacted", f"Wrote to {ADDRESS}")
    set_career_breaks(workspace, identity.find(workspace, ADDRESS).id, [2021])
    load(careers=[{"author": identity.find(workspace, ADDRESS).id, "career_start": 2001}])
    assign(workspace, "C", RunSettings(Quotas(1, 3), constraints=Constraints(forbidden=(("s2", "r71"),))))
    (log := workspace.settings.home / "neo4j/logs/test.log").write_text(f"Failed at {ADDRESS}, and went on\n")
    with pytest.raises(NotFoundError, match="Nobody is known as 'Nobody Atall'"):
        erase(workspace, [ADDRESS, "Nobody Atall"])
    assert identity.look_up(workspace, ADDRESS)

    assert erase(workspace, [ADDRESS, "Mira Oakes"]).people == 1
    assert traces(workspace, "oakes", "mira", "cousin", "r71") == []
    assert log.read_text() == f"Failed at {'*' * len(ADDRESS)}, and went on\n"
    assert_the_others_are_whole(found)
    assert found("MATCH ({id: 'r2'})-[c {rule: 'collaborator'}]->(s) RETURN s.id") == {("s2",)}
    (rejected,) = workspace.settings.home.glob("rejected/*/*")
    assert json.loads(rejected.read_text())["title"] == "No id either"

    again = load("C", **TABLES | {"demands": [{"id": "D", "description": "More heat"}]})
    assert sum(problem.cause == "this person was erased" for problem in again.rejected) == 5
    load("C", bids=TABLES["bids"], conflicts=TABLES["conflicts"])
    assert traces(workspace, "oakes", "mira", "cousin") == []
    loading.undo(workspace, again.id)
    assert traces(workspace, "oakes", "mira", "cousin") == []
    assert_the_others_are_whole(found)


def test_the_address_or_orcid_on_a_submission_finds_them(workspace, load, found):
    by_orcid = {"name": "Bo Quill", "orcid": ORCID}
    load(
        "C",
        2021,
        papers=[paper("Kilns", 2020, "Mira Oakes")],
        submissions=[submission("s", MIRA, by_orcid, "Al Fenn")],
    )
    erased = erase(workspace, [ADDRESS.upper(), f"https://orcid.org/{ORCID}"])
    assert (erased.people, erased.papers) == (2, 1)
    assert traces(workspace, "oakes", "quill", ORCID) == []
    assert found("MATCH (a:Author) RETURN a.name") == {("Al Fenn",)}


def test_a_reviewer_who_is_no_author_can_be_erased_and_their_id_used_again(workspace, load, found):
    namesakes = [{"id": key, "name": "Wei Wang", "email": f"{key}@north.test"} for key in ("1", "2")]
    declared = [{"paper": "s", "reviewer": name, "reason": name} for name in ("1", "Wei Wang")]
    for name in ("C", "D"):
        reviewers = namesakes if name == "C" else [{"id": "1", "name": "Wei Wang"}]
        load(name, 2021, submissions=[submission("s", "Al Fenn")], reviewers=reviewers, conflicts=declared)
    with pytest.raises(InputError, match="could be several people"):
        erase(workspace, ["Wei Wang"])
    erase(workspace, ["1@north.test"])
    query = "MATCH (r)-[c {rule: 'declared'}]->() RETURN r.conference, r.id, c.reason"
    left = {("C", "2", "Wei Wang"), ("D", "1", "1"), ("D", "1", "Wei Wang")}
    assert found(query) == left
    assert traces(workspace, "1@north") == []
    load("C", reviewers=[{"id": "1", "name": "Una Moss"}], conflicts=[{"paper": "s", "reviewer": "1"}])
    assert found(query) == left | {("C", "1", "declared")}


@pytest.mark.parametrize("who", [ADDRESS, "oakes@south.test"])
def test_a_namesake_at_another_place_stays(workspace, load, found, who, caplog):
    south = {"name": "Mira Oakes", "email": "oakes@south.test", "affiliations": "South College"}
    reviewers = [
        {"id": "r1", "name": "Mira Oakes", "email": south["email"], "affiliation": "South College"},
        {
            "id": "r2",
            "name": "Ivo Brandt",
            "collaborators": "Mira Oakes (North University); Mira Oakes (South College)",
        },
    ]
    tables = {"papers": PAPERS, "submissions": [submission("s", south)], "reviewers": reviewers}
    load("C", 2021, **tables)
    erase(workspace, [who])
    for _ in range(2):
        assert traces(workspace, who) == []
        ties = found("MATCH (:Author {name: 'Mira Oakes'})-[tie:WROTE|AUTHORED]->() RETURN type(tie)")
        declared = found("MATCH (r:Reviewer) UNWIND r.collaborators AS entry RETURN entry")
        if who == ADDRESS:
            assert (ties, declared) == ({("WROTE",)}, {("Mira Oakes (South College)",)})
            assert ("r1", "own_paper") in {
                (conflict.reviewer, conflict.rule) for conflict in conflicts(workspace, "C")
            }
            assert (
                "same name at another institution is left in: reviewers of C, submissions of C" in caplog.text
            )
        else:
            assert (ties, declared) == ({("AUTHORED",)}, {("Mira Oakes (North University)",)})
        load("C", **tables, demands=[{"description": "Heat"}])


def test_a_namesake_who_was_split_off_stays_through_loads_and_restores(workspace, load, found, tmp_path):
    papers = [paper(title, 2020, "Mira Oakes", "Cy Tull") for title in ("Kilns", "Bones")]
    load(papers=papers)
    backups.back_up(workspace, tmp_path / "merged")
    _, split_off = identity.split(workspace, "Mira Oakes", ["Bones"], kind="author")
    erase(workspace, [split_off.id])
    query = "MATCH ({name: 'Mira Oakes'})-[:AUTHORED]->(p) RETURN p.id"
    load(papers=papers, demands=[{"description": "Heat"}])
    assert found(query) == {("Kilns",)}
    backups.restore(workspace, tmp_path / "merged", force=True)
    assert found(query) == {("Kilns",)}


def test_an_id_that_went_to_someone_else_keeps_its_reviewer(workspace, load, found):
    load(
        "C",
        2021,
        submissions=[submission("s", "Al Fenn")],
        reviewers=[{"id": "1", "name": "Mira Oakes", "email": ADDRESS}],
    )
    load("C", reviewers=[{"id": "1", "name": "Una Moss"}], conflicts=[{"paper": "s", "reviewer": "1"}])
    erase(workspace, [ADDRESS])
    assert traces(workspace, "oakes") == []
    assert found("MATCH (r)-[{rule: 'declared'}]->(s) RETURN r.name, s.id") == {("Una Moss", "s")}


def test_harvested_pages_lose_them(workspace, found):
    def authorship(number, name):
        return {
            "author": {"id": f"https://openalex.org/A{number}", "display_name": name},
            "raw_author_name": name,
        }

    works = [
        {
            "id": "W1",
            "title": "Kilns",
            "authorships": [authorship(4711, "Mira Oakes"), authorship(2, "Cy Tull")],
        },
        {"id": "W2", "title": "Bones", "authorships": [authorship(3, "Mark Oaks")]},
        {
            "id": "W3",
            "title": "Report",
            "type": "peer-review",
            "authorships": [authorship(4711, "Mira Oakes")],
        },
    ]
    works[0]["corresponding_author_ids"] = ["https://openalex.org/A4711"]
    (page := workspace.settings.home / "harvests/openalex-0/page-000001.jsonl.gz").parent.mkdir(parents=True)
    page.write_bytes(gzip.compress("".join(json.dumps(work) + "\n" for work in works).encode()))
    loading.load(workspace, [page])
    erase(workspace, ["Mira Oakes"])
    assert traces(workspace, "oakes", "/a4711", ":a4711") == []
    empty(workspace)
    loading.load(workspace, [page])
    assert found("MATCH (a)-[w:AUTHORED]->() RETURN a.name, w.position") == {("Cy Tull", 2), ("Mark Oaks", 1)}


def test_later_jobs_and_changes_do_not_keep_them(workspace, load):
    load("C", 2021, papers=PAPERS, submissions=[submission("s", "Al Fenn")])
    erase(workspace, [ADDRESS])
    twice = f"email,name\n{ADDRESS},Mira Oakes\n{ADDRESS},M Oakes\nuna@north.test,Una Moss\n"
    Api.of(workspace).load({"Mira_Oakes reviewers.csv": twice}, 'conference: "C"')
    assert traces(workspace, "oakes") == []
    assert list_changes(workspace)[0].subject == "[erased] reviewers.csv, C"


def test_a_restore_erases_again_even_if_the_graph_is_lost(workspace, load, found, tmp_path, monkeypatch):
    load("C", 2021, **TABLES)
    building.build(workspace)
    backups.back_up(workspace, backup := tmp_path / "before")
    erase(workspace, [ADDRESS])
    database.cypher(workspace, "MATCH (n) WHERE NOT n:Collegium DETACH DELETE n", write=True)
    with monkeypatch.context() as patch:
        patch.setattr(ledger, "erase_again", interrupt)
        with pytest.raises(KeyboardInterrupt):
            backups.restore(workspace, backup, force=True)
    with Workspace(workspace.settings) as other, pytest.raises(NotReadyError, match="partly restored"):
        identity.look_up(other, ADDRESS)

    backups.restore(workspace, backup, force=True)
    assert traces(workspace, "oakes", "mira", "cousin") == []
    assert_the_others_are_whole(found)
    assert "reviewers" in building.built_answers(workspace)
    load(papers=[paper("Bones", 2021, MIRA)])
    backups.back_up(workspace, tmp_path / "after")
    with zipfile.ZipFile(tmp_path / "after") as archive:
        assert [name for name in archive.namelist() if b"oakes" in archive.read(name).lower()] == []
    backups.restore(workspace, tmp_path / "after", force=True)
    assert found("MATCH (e:Erasure) RETURN count(e)") == {(1,)}


def test_a_home_takes_over_the_erasures_that_only_its_graph_knows(workspace, load, tmp_path):
    load(papers=[*PAPERS, {"id": "untitled", "authors": [MIRA]}])
    (rejected,) = workspace.settings.home.glob("rejected/*/*")
    left = rejected.read_bytes()
    backups.back_up(workspace, backup := tmp_path / "before")
    erase(workspace, [ADDRESS])
    rejected.write_bytes(left)
    (workspace.settings.home / "service.sqlite").unlink()
    backups.restore(workspace, backup, force=True)
    assert traces(workspace, "oakes") == []


def test_an_upgrade_completes_the_erasures_of_format_5(workspace, load, found):
    load("C", 2021, **{kind: TABLES[kind] for kind in ("submissions", "reviewers", "bids", "conflicts")})
    marks = Erasure.of(listed([Person.parse(MIRA)], []), namesakes=False).marks
    workspace.graph.write("ledger/erase/mark", marks=sorted(marks))
    workspace.graph.write("meta/set_version", version=5)
    with Workspace(workspace.settings) as upgraded:
        assert traces(upgraded, "oakes") == []
    assert found("MATCH (r)-[:BID_ON]->(s) RETURN r.id, s.id") == {("r2", "s1")}
    assert kept_marks(workspace.settings.home) == [marks]


def interrupt(*_, **__):
    raise KeyboardInterrupt


def placed(title, year, *authors, **more):
    return paper(title, year, *authors) | {"venue": "Clay", "volume": "3", "page": str(year - 2000)} | more


def test_references_lose_the_name_and_still_count(workspace, load, found, tmp_path):
    theirs, doubtful = "oakes|2020|3|20", "oakes|2019|3|19"
    cited = {"references": [theirs, doubtful], "cited_authors": ["Oakes, M. (2020)", "Oakes, M. (2019)"]}
    papers = [
        placed("Kilns", 2020, MIRA, "Cy Tull"),
        placed("Ash", 2018, MIRA, "Cy Tull"),
        placed("Glaze", 2021, "Jo Penn", **cited),
        paper("Retraction", 2022, MIRA) | {"type": "retraction", "retracts": ["oakes|2018|3|18"]},
        {"year": 2021, **cited},  # it is rejected
    ]
    load("C", 2023, papers=papers, submissions=[submission("s1", "Kit Loam", references=[theirs])])
    backups.back_up(workspace, tmp_path / "before")

    def assert_erased(*citing):
        assert traces(workspace, "oakes", "mira") == []
        assert found("MATCH (a)-[:CITES]->(b) RETURN a.id, b.id") == {(key, "Kilns") for key in citing}
        assert found("MATCH (p:Paper {retracted: true}) RETURN p.id") == {("Ash",)}

    erase(workspace, [ADDRESS])
    assert_erased("Glaze")
    backups.restore(workspace, tmp_path / "before", force=True)
    assert_erased("Glaze")
    others = [paper(f"Other {number}", 2020, "Al Fenn") for number in range(20)]
    load(papers=[*papers, *others, placed("Slip", 2023, "Di Reed", **cited)])
    assert_erased("Glaze", "Slip")

    load(papers=[placed("Sherds", 2019, "Mark Oakes")])
    assert found("MATCH (a)-[:CITES]->({id: 'Sherds'}) RETURN a.id") == {("Glaze",), ("Slip",)}
