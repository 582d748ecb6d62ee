import pytest

from collegium.errors import InputError
from collegium.notices import Wording, worded
from collegium.service.admin import database
from collegium.service.build import building
from collegium.service.data import identity
from collegium.service.data.erase.erasure import erase
from collegium.service.stars.breaks import find_author

from support.graphs import HISTORY, assert_equal, empty, snapshot
from support.rows import paper, submission

ONE, OTHER = "0000-0002-1825-0097", "0000-0001-5109-3700"
NORTH, SOUTH = ({"affiliations": [name]} for name in ("North University", "South Institute"))


@pytest.fixture
def authors(found):
    """The ids of those with a surname, by their papers' titles."""

    def run(surname):
        rows = sorted(found(f"MATCH (a)-[:AUTHORED]->(p) WHERE a.name =~ '{surname}.*' RETURN a.id, p.title"))
        return {"".join(title for author, title in rows if author == key): key for key, _ in rows}

    return run


def test_later_papers_join_and_part_people_as_if_they_had_come_together(workspace, load, authors):
    papers = [
        paper("A", 2018, "Oakes, M.", "Reed, Di"),
        paper("B", 2019, "Oakes, Mira"),
        paper("C", 2020, "Oakes, Mark", "Reed, Di"),
        paper("D", 2020, {"name": "Oakes, Mira", "orcid": ONE}),
    ]
    papers = [row | {"venue": "Kilns"} for row in papers]
    given_out = {}
    for row in papers:
        load(papers=[row])
        given_out |= authors("Oakes")
    assert given_out.keys() == {"A", "AB", "AC", "B", "BD"}
    assert identity.find(workspace, given_out["B"]).id == f"orcid:{ONE}"
    assert find_author(workspace, given_out["B"])["id"] == f"orcid:{ONE}"
    stepwise = authors("Oakes")
    empty(workspace)
    load(papers=papers)
    assert authors("Oakes").keys() == stepwise.keys() == {"AC", "BD"}


def test_a_merge_is_kept_through_loads_and_builds_until_it_is_withdrawn(workspace, load, authors):
    papers = [paper("A", 2018, "Wang, Wei"), paper("B", 2019, "Wang, Wei")]
    load(papers=papers)
    (doubt,) = identity.doubts(workspace)
    assert identity.merge(workspace, [doubt.id, doubt.other_id]).papers == ["B", "A"]
    load(papers=[*papers, paper("C", 2020, "Wang, Wei")])
    building.build(workspace, ["authors"])
    assert authors("Wang").keys() == {"AB", "C"}
    assert {identity.find(workspace, key).id for key in (doubt.id, doubt.other_id)} == {authors("Wang")["AB"]}
    identity.withdraw(workspace, identity.decisions(workspace)[0].number)
    assert authors("Wang").keys() == {"A", "B", "C"}


def test_a_split_is_kept_and_later_papers_choose_a_side(workspace, load, authors):
    papers = [paper("A", 2018, "Oakes, Mira", "Tull, Cy"), paper("B", 2019, "Oakes, Mira", "Reed, Di")]
    papers = [row | {"venue": "Kilns"} for row in papers]
    load(papers=papers)
    stays, left = identity.split(workspace, "Mira Oakes", ["B"])
    assert (stays.papers, left.papers) == (["A"], ["B"])
    load(papers=[*papers, paper("C", 2020, "Oakes, Mira", "Reed, Di")])
    assert authors("Oakes").keys() == {"A", "BC"}
    assert identity.doubts(workspace) == []


def test_what_cannot_be_one_person_is_not_merged(workspace, load):
    people = [{"name": "Oakes, Mira", "orcid": orcid} for orcid in (ONE, OTHER)]
    load(papers=[paper("A", 2018, people[0], "Tull, Cy"), paper("B", 2019, people[1])])
    for ids, cause in (
        ([ONE, OTHER], "two ORCIDs"),
        ([ONE, "Cy Tull"], "byline of A"),
        ([ONE, "A"], "only papers, only authors"),
    ):
        with pytest.raises(InputError, match=cause):
            identity.merge(workspace, ids)


def test_papers_are_merged_and_split_by_the_users_word(workspace, load, found):
    rows = [
        {"id": key, "title": "Teeth as a record of herding", "authors": "Oakes, M", "source": "S"}
        for key in ("wos:1", "wos:2", "scopus:1")
    ]
    load(papers=rows)
    assert identity.merge(workspace, ["wos:1", "wos:2"]).other_ids == ["scopus:1", "wos:2"]
    assert [entity.id for entity in identity.split(workspace, "wos:2", ["scopus:1"])] == ["wos:1", "scopus:1"]
    before = snapshot(workspace, but={*HISTORY, "loads"})
    load(papers=rows[::-1])
    assert_equal(snapshot(workspace, but={*HISTORY, "loads"}), before)
    assert found("MATCH (p:Paper) RETURN p.id") == {("wos:1",), ("scopus:1",)}


def test_a_possible_namesake_is_a_possible_conflict(workspace, load, found):
    wang = {"name": "Wang, Wei"}
    load(
        "C",
        2021,
        papers=[paper("A", 2020, wang | NORTH), paper("B", 2020, wang, "Tull, Cy")],
        submissions=[submission("s", "Tull, Cy")],
        reviewers=[{"id": "r", "name": "王伟", "affiliation": "North University"}],
    )
    building.build(workspace, ["conflicts"])
    assert found("MATCH ()-[c:CONFLICTS_WITH]->() RETURN c.rule, c.certain") == {("coauthor", False)}


def test_the_commands(workspace, load, command):
    load(papers=[paper("A", 2018, "Wang, Wei"), paper("B", 2019, "Wang, Wei")])
    (doubt,) = command("doubts", "--json", home=workspace)
    assert "could be" in command("merge", "Wei Wang", "A", home=workspace, status=1).stderr
    merged = command("merge", doubt["id"], doubt["other_id"], "--json", home=workspace)
    assert command("lookup", doubt["id"], "--json", home=workspace) == [merged]
    assert command("split", merged["id"], "--off", "B", home=workspace).stdout.count("Wang, Wei") == 2
    assert "merge name:wang" in command("decisions", "--undo", 2, home=workspace).stdout


def test_doubts_and_decisions_are_worded_in_any_language_and_older_ones_keep_their_text(workspace, load):
    def in_chinese(texts):
        return worded([*texts], Wording("zh"))

    load(papers=[paper("A", 2018, "Wang, Wei"), paper("B", 2019, "Wang, Wei")])
    (doubt,) = identity.doubts(workspace)
    assert doubt.reason == "too little evidence, or a rival namesake; shared: the name alone"
    assert in_chinese([doubt.reason]) == ["证据不足，或另有同名者；共同点：仅姓名"]
    database.cypher(workspace, "MATCH ()-[doubt:MAY_DUPLICATE]->() REMOVE doubt.grounds", write=True)
    assert in_chinese(older.reason for older in identity.doubts(workspace)) == [doubt.reason]

    ids = f"{doubt.id} {doubt.other_id}"
    identity.keep_apart(workspace, [doubt.id, doubt.other_id])
    older = "MATCH (d:Decision) SET d.summary = $summary REMOVE d.action, d.ids"
    database.cypher(workspace, older, {"summary": f"split {ids}"}, write=True)
    merged = identity.merge(workspace, [doubt.id, doubt.other_id])
    assert in_chinese(made.summary for made in identity.decisions(workspace)) == [
        f"split {ids}",
        f"合并 {ids}",
    ]
    erase(workspace, [merged.id])
    left = [(made.summary, made.ids) for made in identity.decisions(workspace)]
    assert left == [("about someone who was erased", [])] * 2
