"""Merging and splitting venues, and the names that two conferences claim."""

from itertools import permutations

import pytest

from collegium.errors import InputError
from collegium.service.data import identity, loading

from support.graphs import HISTORY, assert_equal, empty, snapshot

KILNS = "International Conference on Kiln Engineering"
RANKED = {"name": KILNS, "abbreviations": "ICKE", "type": "conference", "ccf_rank": "A", "source": "CCF"}
VENUES = """MATCH (paper:Paper)-[:PUBLISHED_IN]->(venue) WITH venue, paper ORDER BY paper.id
WITH venue, collect(paper.id) AS papers
RETURN venue.name, venue.ccf_rank, reduce(ids = '', id IN papers | ids + id)"""


def paper(key, venue, **values):
    return {"id": key, "title": f"Paper {key}", "venue": venue} | values


def test_names_that_share_an_issn_are_parted_for_good(workspace, load, found, command, tmp_path):
    issn = {"issn": "1234-5679"}
    load(papers=[paper("a", "KILN NOTES", year=2020, **issn), paper("b", "Glaze Notes", year=2010, **issn)])
    joined = snapshot(workspace, HISTORY)
    stays, leaves = command("split", "kiln-notes", "--off", "glaze notes", "--json", home=workspace)
    assert (stays["id"], leaves["id"]) == ("kiln-notes", "glaze-notes")

    command("backup", tmp_path / "home.backup", "--json", home=workspace)
    empty(workspace)
    command("restore", tmp_path / "home.backup", "--json", home=workspace)
    later = load(
        papers=[paper("c", "GLAZE NOTES", issn="1234-5679; 2049-3630"), paper("d", "Kiln Notes, Vol. 3")]
    )
    assert found(VENUES) == {("Kiln Notes", None, "ad"), ("Glaze Notes", None, "bc")}
    loading.undo(workspace, later.id)
    assert found(VENUES) == {("Kiln Notes", None, "a"), ("Glaze Notes", None, "b")}

    command("decisions", "--undo", 1, "--json", home=workspace)
    assert_equal(snapshot(workspace, HISTORY), joined)
    assert identity.find(workspace, "glaze-notes").id == "kiln-notes"


def test_a_venue_is_looked_up_by_its_name_or_issn(workspace, load):
    load(papers=[paper("a", "KILNS IN CHINA", issn="1234-5679"), paper("b", "Kilns in China and Japan")])
    for text in ("Kilns in China", "1234-5679"):
        assert [venue.id for venue in identity.look_up(workspace, text)] == ["kilns-in-china"]
    assert identity.look_up(workspace, "Kilns") == []


def test_namesakes_are_parted_by_issn(workspace, load, found):
    load(papers=[paper("a", "Sherds", issn="1234-5679"), paper("b", "Sherds", issn="2049-3630")])
    with pytest.raises(InputError, match=r"does not have Pots\. It has: Sherds · 1234-5679"):
        identity.split(workspace, "sherds", ["Pots"])
    with pytest.raises(InputError, match="nothing of sherds"):
        identity.split(workspace, "sherds", ["Sherds"])
    identity.split(workspace, "sherds", ["20493630"])
    load(papers=[paper("c", "Sherds", issn="2049-3630")])
    assert found(VENUES) == {("Sherds", None, "a"), ("Sherds", None, "bc")}


def test_a_wrong_rank_is_split_off_and_stays_off(workspace, load, found):
    load(papers=[paper("a", f"2019 {KILNS}")], venues=[RANKED | {"year": 2022}])
    assert found(VENUES) == {(KILNS, "A", "a")}
    identity.split(workspace, "international-conference-on-kiln-engineering", ["CCF"])
    load(papers=[paper("b", f"3rd {KILNS} (ICKE)")], venues=[RANKED | {"year": 2026}])
    assert found(VENUES) == {(KILNS, None, "ab")}
    assert found("MATCH (v:Venue) RETURN v.ccf_rank, COUNT { (v)-[:LISTED_AS]->() }") == {(None, 0), ("A", 2)}


def test_a_merge_gives_the_rank_to_later_editions_and_can_be_undone(workspace, load, found):
    load(papers=[paper("a", "2019 Oven Symposium (OVEN)")], venues=[RANKED])
    apart = snapshot(workspace, HISTORY)
    ids = ["oven-symposium", "international-conference-on-kiln-engineering"]
    merged = identity.merge(workspace, ids)
    assert {identity.find(workspace, key).id for key in ids} == {merged.id}
    later = load(papers=[paper("b", "Proceedings of the 9th Oven Symposium"), paper("c", "ICKE 2021")])
    assert found(VENUES) == {("Oven Symposium", "A", "abc")}
    loading.undo(workspace, later.id)
    identity.withdraw(workspace, 1)
    assert_equal(snapshot(workspace, HISTORY), apart)


def test_an_acronym_goes_to_the_same_conference_in_any_order_of_loads(workspace, load, found):
    loads = [
        {"papers": [paper("a", "ICKE 2019")]},
        {"papers": [paper("b", "2020 Conference on Knowledge Economy (ICKE)")]},
        {"venues": [RANKED]},
    ]
    for ordered in permutations(loads):
        empty(workspace)
        for tables in ordered:
            load(**tables)
        assert found(VENUES) == {(KILNS, "A", "a"), ("Conference on Knowledge Economy", None, "b")}
        assert found("MATCH (v:Venue) RETURN count(v), count(v.contested)") == {(2, 0)}
