"""A committee's harvested papers serve its conference, and change nothing outside it."""

from datetime import date

import pytest

from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.answers.reviewers.assignments import RunSettings
from collegium.answers.reviewers.policy import Policy
from collegium.answers.reviewers.solving import Quotas
from collegium.errors import InfeasibleError, InputError
from collegium.etl.ledger import entries
from collegium.ml.reviewers.inputs import CitationTie
from collegium.service.admin import backups, database
from collegium.service.data import loading
from collegium.service.data.erase import erasure
from collegium.service.export.whole_graph import export_tables
from collegium.service.reviewers import read
from collegium.service.reviewers.assignment import assigning, faults, publishing, repairing, runs
from collegium.service.reviewers.committee import conferences, conflicts, links, profiles
from collegium.service.reviewers.committee.reviewer_harvest import harvest_reviewers
from collegium.service.workspace import Workspace
from collegium.settings import Settings
from collegium.tables.records import Settlement

from support.api import Api
from support.graphs import snapshot
from support.openalex import orcid, profile, serving, work, work_by
from support.rows import submission

ANN = profile(1, "Ann Pike", "I1", orcid=f"https://orcid.org/{orcid(1)}")
BEN, UNA, OLA = profile(2, "Ben Ivory"), profile(5, "Una Lark", "I2"), profile(6, "Ola Tern", "I2")
WEIS = [profile(number, "Wei Wang", "I4") for number in range(11, 19)]
REVIEWERS = [
    {"id": "ann", "name": "Ann Reed", "orcid": orcid(1)},
    {"id": "ben", "name": "Ben Ivory", "affiliation": "University of Otago"},
    {"id": "wei", "name": "Wei Wang", "affiliation": "Peking University"},
]
OTAGO = "University of Otago"
PUBLIC = """MATCH (n:Paper|Author|Institution|Venue)
RETURN properties(n) AS node, COUNT { (n)--(:Paper|Author|Institution|Venue) } AS ties ORDER BY n.id"""


def dated(year, number, title, *people):
    return work_by(number, title, *people) | {
        name: work(number, date(year, 1, 1))[name] for name in ("publication_year", "publication_date")
    }


@pytest.fixture
def server(monkeypatch):
    yield from serving(monkeypatch)


@pytest.fixture
def home(workspace, server, load):
    server.authors = [ANN, BEN, *WEIS]
    server.works = [
        work_by(1, "Kilns of the valley", ANN) | {"doi": "https://doi.org/10.1000/kilns"},
        work_by(2, "Swifts of the coast", BEN, UNA) | {"doi": "https://doi.org/10.1000/swifts"},
        *(work_by(10 + at, f"Bronze mirrors {at}", wei) for at, wei in enumerate(WEIS)),
    ]
    una = {"name": "Una Lark", "affiliation": "North University Hospital"}
    submissions = [submission("1", una, title="Swifts"), submission("2", "Ola Tern", title="Valley kilns")]
    load("C", 2026, reviewers=REVIEWERS, submissions=submissions)
    with Workspace(Settings(**dict(workspace.settings) | {"openalex_url": server.url})) as home:
        yield home


def barred(home, name="C", policy=None):
    return {(*one.pair, one.rule, one.certain) for one in conflicts.conflicts(home, name, policy)}


def holds(home):
    return {link.reviewer: link.on_hold for link in links.links(home, "C") if link.on_hold}


def assign(home):
    settings = RunSettings(Quotas(per_paper=1, max_load=2), affinity=AffinitySettings("tfidf"))
    return assigning.assign(home, "C", settings)


def seated(home, run):
    return {pair.reviewer for pair in runs.assignments(home, run)}


def titles(home, reviewer, name="C"):
    return [(paper.title, paper.left_out) for paper in profiles.profile(home, name, reviewer)]


def test_no_public_node_changes_and_no_other_conference_gains(home, load):
    ben = {"name": "Ben Ivory", "affiliation": "奥塔哥大学"}
    load(papers=[{"id": "P", "doi": "10.1000/swifts", "title": "Swifts", "year": 2010, "authors": [ben]}])
    load("Other", 2026, reviewers=REVIEWERS[:1], submissions=[submission("1", "Una Lark")])
    before = database.cypher(home, PUBLIC)
    harvest_reviewers(home, "C")
    assert database.cypher(home, PUBLIC) == before
    assert (titles(home, "ann"), titles(home, "ann", "Other")) == ([("Kilns of the valley", False)], [])
    harvest_reviewers(home, "Other")
    assert titles(home, "ann", "Other") == titles(home, "ann")


def test_every_rule_reads_the_archive(home, server, load):
    server.works += [
        dated(2001, 30, "First glazes", ANN),
        *(dated(2010, number, f"A thesis, part {number}", OLA, ANN) for number in (31, 32)),
        dated(2015, 33, "Long ago", BEN, OLA),
    ]
    north = {"name": "Cy Noll", "affiliation": "North University"}
    load("C", submissions=[submission("3", north), submission("4", "Ann Pike")])
    harvest_reviewers(home, "C")
    assert barred(home) == {
        ("1", "ann", "institution", True),  # the hospital is part of the university
        ("1", "ben", "coauthor", True),
        ("2", "ann", "advisor", False),
        ("3", "ann", "institution", True),
        ("4", "ann", "own_paper", False),
        ("4", "ann", "institution", False),
    }
    assert ("2", "ben", "coauthor", False) in barred(home, policy=Policy(coauthor_years=20))
    (ann, *_) = read.committee(home.graph, conferences.find_conference(home, "C")).reviewers
    assert (len(ann.papers), len(ann.places), ann.first_year) == (4, 1, 2001)


def test_a_mistyped_affiliation_may_be_an_archived_one(home, load):
    load("C", submissions=[submission("3", {"name": "Cy Noll", "affiliation": "Nroth University"})])
    harvest_reviewers(home, "C")
    assert ("3", "ann", "institution", False) in barred(home)


def test_a_fellow_on_a_submission_under_an_archived_name_is_a_coauthor(home, load):
    load("C", submissions=[submission("3", "Ann Pike", "Cy Noll"), submission("4", "Cy Noll")])
    harvest_reviewers(home, "C")
    assert ("4", "ann", "coauthor", False) in barred(home)


def test_an_archived_institution_is_part_of_what_a_table_says(home, load):
    load(institutions=[{"name": "North University", "parent": "Boreal College"}])
    load("C", submissions=[submission("3", {"name": "Cy Noll", "affiliation": "Boreal College"})])
    harvest_reviewers(home, "C")
    assert ("3", "ann", "institution", True) in barred(home)
    assert ("3", "ann", "institution", True) not in barred(home, policy=Policy(parent_institutions=False))


def test_a_reviewer_in_doubt_has_the_conflicts_of_every_candidate(home, server):
    server.works.append(work_by(40, None, WEIS[-1], OLA))
    (wei,) = harvest_reviewers(home, "C").doubtful
    assert (wei.status, wei.papers, titles(home, "wei")) == ("ambiguous", 0, [])
    assert ("2", "wei", "coauthor", False) in barred(home)
    links.settle(home, "C", [Settlement.parse({"reviewer": "wei", "author_id": "A18"})])
    assert len(titles(home, "wei")) == 2
    links.settle(home, "C", [Settlement.parse({"reviewer": "wei", "author_id": "none"})])
    assert [conflict for conflict in barred(home) if "wei" in conflict] == []


def test_what_is_not_fetched_is_never_passed_over_in_silence(home, server, caplog):
    server.authors += [profile(number, "Wei Wang", "I4", works=900) for number in range(20, 30)]
    assert not harvest_reviewers(home, "C", limit=1).finished
    barred(home)
    assert "yet to be fetched from OpenAlex: Ann Reed, Ben Ivory" in caplog.text
    assert holds(home) == {"ann": "unfetched", "ben": "unfetched", "wei": "unidentified"}
    with pytest.raises(InfeasibleError):
        assign(home)
    assert harvest_reviewers(home, "C").finished
    assert holds(home) == {"wei": "unidentified"}


def test_a_reviewer_with_too_many_namesakes_gets_no_paper_until_they_are_known(home, server, load, caplog):
    crowd = [profile(number, "Wei Wang", "I4") for number in range(100, 160)]
    server.authors += crowd
    server.works.append(work_by(40, "Valley glazes", crowd[-1], OLA))  # past the first page of the search
    load("C", reviewers=[REVIEWERS[2] | {"min_load": 1}, {"id": "dee", "name": "Dee Spare"}])
    unchecked = assign(home)
    assert "wei" in seated(home, unchecked)

    harvest_reviewers(home, "C")
    assert not [conflict for conflict in barred(home) if "wei" in conflict]
    assert "too many people of their name" in caplog.text
    assert [(fault.kind, fault.reviewer) for fault in faults.faults(home, unchecked)] == [("on hold", "wei")]
    with pytest.raises(InputError, match="Wei Wang is on hold"):
        publishing.preview_export(home, unchecked)
    repairing.repair(home, unchecked)
    assert "wei" not in seated(home, runs.find_run(home, "C", None)) | seated(home, assign(home))

    links.settle(home, "C", [Settlement.parse({"reviewer": "wei", "author_id": "A159"})])
    assert holds(home) == {"wei": "unfetched"}
    harvest_reviewers(home, "C")
    assert holds(home) == {}
    assert ("2", "wei", "coauthor", False) in barred(home)
    assert "wei" in seated(home, assign(home))


def test_a_hold_outlasts_a_namesake_on_the_committee_and_yields_to_a_second_listing(home, server, load):
    known = profile(99, "Wei Wang", "I4", orcid=f"https://orcid.org/{orcid(99)}")
    server.authors += [*(profile(number, "Wei Wang", "I4") for number in range(100, 160)), known]
    server.works.append(work_by(40, "Valley glazes", known))
    other = {"id": "a-wei", "name": "Wei Wang", "affiliation": OTAGO, "orcid": orcid(99)}
    load("C", reviewers=[other])
    harvest_reviewers(home, "C")
    assert {link.reviewer: link.status for link in links.links(home, "C")}["wei"] == "namesake"
    assert holds(home) == {"wei": "unidentified"}
    links.settle(home, "C", [Settlement.parse({"reviewer": "wei", "same_as": "a-wei"})])
    assert holds(home) == {}


def test_a_paper_that_is_also_public_counts_once_and_stays_left_out(home, server, load):
    server.works.append(work_by(41, "Forged swifts", BEN) | {"is_retracted": True})
    harvest_reviewers(home, "C")
    ben = {"name": "Ivory, B.", "affiliation": OTAGO}
    profiles.leave_out(home, "C", "ben", ["10.1000/swifts"])
    same = {"id": "P", "doi": "10.1000/swifts", "title": "Coastal swifts", "year": 2025, "authors": [ben]}
    load(papers=[same, {"id": "Q", "title": "Gulls", "year": 2020, "authors": [ben]}])
    assert titles(home, "ben") == [("Swifts of the coast", True), ("Gulls", False)]
    profiles.leave_out(home, "C", "ben", ["10.1000/swifts"], undo=True)
    assert titles(home, "ben") == [("Coastal swifts", False), ("Gulls", False)]
    assert [link.papers for link in links.links(home, "C") if link.reviewer == "ben"] == [2]


def test_archived_papers_are_evidence_and_can_be_cited(home, load):
    load("C", submissions=[submission("2", title="Valley kilns", references=["10.1000/kilns"])])
    harvest_reviewers(home, "C")
    assign(home)
    assert sorted(read.citations(home.graph, "C")) == [
        ("2", "ann", CitationTie(1, 0)),
        ("2", "ben", CitationTie(0, 1)),
    ]
    seats = Api.of(home, "chair", "C")(
        '{ assignments(conference: "C") { reviewer evidence { title kind } } }'
    )
    assert {"reviewer": "ann", "evidence": [{"title": "Kilns of the valley", "kind": "archived"}]} in seats


def test_an_undo_takes_the_archive_away_and_the_next_harvest_brings_it_back(home, server, found, monkeypatch):
    monkeypatch.setattr(entries, "BATCH_ROWS", 1)  # so that the ledger takes a load in several transactions
    harvest_reviewers(home, "C")
    before = barred(home)
    server.works[1]["authorships"].pop()
    harvest_reviewers(home, "C", full=True)
    assert barred(home) < before
    harvested = loading.past_loads(home)[1:]
    for load in harvested[2:]:
        loading.undo(home, load.id)
    assert barred(home) == before
    for load in harvested[:2]:
        loading.undo(home, load.id)
    assert found("MATCH (n:ArchivedPaper|ArchivedAuthor) RETURN n.id") == set()
    harvest_reviewers(home, "C")
    assert titles(home, "ben") == [("Swifts of the coast", False)]
    for load in loading.past_loads(home):
        loading.undo(home, load.id)
    assert found("MATCH (n) WHERE NOT n:Ledger AND NOT n:Collegium RETURN labels(n)[0]") == set()


@pytest.mark.parametrize("format", ["jsonl", "csv", "xlsx"])
def test_an_export_loads_back_as_confidential(home, tmp_path, found, format):
    harvest_reviewers(home, "C")
    export_tables(home, tmp_path / "out", format)
    folder = tmp_path / "out/conferences/c"
    refused = loading.load(home, [folder / f"reviewer_archives.{format}"])
    assert "--conference" in refused.unreadable[0].cause
    report = loading.load(home, [folder], conference="Copy", year=2026)
    assert (report.loaded["reviewer_archives"], report.rejected, report.unreadable) == (10, [], [])
    assert barred(home, "Copy") == barred(home)
    assert found("MATCH (p:Paper) RETURN p.id") == set()


def test_a_backup_keeps_the_archive(home, tmp_path):
    harvest_reviewers(home, "C")
    before = barred(home)
    backups.back_up(home, tmp_path / "backup")
    backups.restore(home, tmp_path / "backup", force=True)
    assert barred(home) == before


@pytest.mark.parametrize("who", ["Ann Reed", "Ann Pike", "openalex:A1", orcid(1)])
def test_an_erased_reviewer_goes_from_the_archive_under_every_name(home, server, who):
    server.works.append(work_by(42, "Glazes", ANN, BEN))
    harvest_reviewers(home, "C")
    erasure.erase(home, [who])
    harvest_reviewers(home, "C", full=True)
    left = str(snapshot(home))
    assert [word for word in ("Pike", "Reed", "openalex:A1'", orcid(1)) if word in left] == []
    assert len(titles(home, "ben")) == 2


def test_an_erased_author_goes_by_a_paper_that_both_have(home, server, load):
    server.works[2]["doi"] = "https://doi.org/10.1000/mirrors"
    server.works.append(work_by(43, "More mirrors", WEIS[0], BEN))
    wei = {"id": "w", "name": "Wei Wang"}
    load(papers=[{"id": "P", "doi": "10.1000/mirrors", "title": "Bronze mirrors 0", "authors": [wei]}])
    harvest_reviewers(home, "C")
    erasure.erase(home, ["w"])
    left = database.cypher(home, "MATCH (a:ArchivedAuthor {name: 'Wei Wang'}) RETURN a.id AS id ORDER BY id")
    assert [row["id"] for row in left] == [f"openalex:A{number}" for number in range(12, 19)]
