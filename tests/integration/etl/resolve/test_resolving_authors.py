import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.graphs import HISTORY, assert_equal, empty, snapshot
from support.rows import paper, submission

from collegium.errors import InputError
from collegium.etl.resolve.authors.mentions import Mention, Work
from collegium.etl.resolve.authors.same_person import resolve
from collegium.service.build import building
from collegium.service.data import identity
from collegium.service.stars.breaks import find_author
from collegium.tables.records import Person

ONE, OTHER = "0000-0002-1825-0097", "0000-0001-5109-3700"
NORTH, SOUTH = ({"affiliations": [name]} for name in ("North University", "South Institute"))


def mentions(number, *byline, venue=None, references=()):
    people = [Person.parse(each) for each in byline]
    key = f"p{number}"
    return Mention.all_of(Work(key, [key], 2020, venue, (), references, [p.name for p in people]), people)


def first_authors(*bylines):
    """For each byline, the first one that has the same first author."""
    papers = [mentions(number, *byline) for number, byline in enumerate(bylines)]
    who = {each: person for person in resolve(m for p in papers for m in p) for each in person.mentions}
    people = [who[each[0]] for each in papers]
    return [people.index(each) for each in people]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Oakes, Mira", "OAKES, M"),
        ("Müller-Beck, Hansjürgen", "Mueller-Beck, Hansjurgen"),
        ("Berg, Jan van der", "Jan van der Berg"),
        ("Quintana, José", "Jose Quintana"),
    ],
)
def test_a_rare_name_needs_no_evidence(one, other):
    assert first_authors([one], [other]) == [0, 0]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Wang, Wei", "Wang, Wei"),
        ("王伟", "Wei Wang"),
        ("Smith, J.", "Smith, John"),
        ("Oakes, Mira", "Mira, Oakes"),
        ("García López, Ana", "García, Ana"),
        ("Oakes, Christopher", "Oakes, Chris"),
    ],
)
def test_a_common_or_changed_name_needs_some(one, other):
    assert first_authors([one], [other]) == [0, 1]
    assert first_authors([one, "Tull, Cy"], [other, "Tull, C."]) == [0, 0]


def test_an_affiliation_and_a_self_citation_are_evidence():
    wang = {"name": "Wang, Wei"}
    assert first_authors([wang | NORTH], [wang | SOUTH], [wang | NORTH]) == [0, 1, 0]
    assert len(resolve([*mentions(0, wang), *mentions(1, wang, references=["p0"])])) == 1


def test_no_evidence_joins_two_orcids_other_characters_or_two_places_on_a_byline():
    one, other = ({"name": "Oakes, Mira", "orcid": orcid} | NORTH for orcid in (ONE, OTHER))
    assert first_authors([one, "Tull, Cy"], [other, "Tull, Cy"]) == [0, 1]
    assert first_authors(["王伟", "Tull, Cy"], ["王薇", "Tull, Cy"]) == [0, 1]
    assert len(resolve(mentions(0, one, one))) == 2


def test_initials_follow_the_evidence_where_two_people_fit():
    known = ["Oakes, Mira", "Tull, Cy"], ["Oakes, Mark", "Reed, Di"]
    assert first_authors(*known, ["Oakes, M."], ["Oakes, M.", "Reed, D."]) == [0, 1, 2, 1]


_people = st.fixed_dictionaries(
    {"name": st.sampled_from(["Oakes, Mira", "Oakes, M.", "Oakes, Mark", "Wang, W.", "Wang, Wei", "王伟"])},
    optional={"orcid": st.sampled_from([ONE, OTHER]), "affiliations": st.sampled_from(["North", "South"])},
)


@given(st.lists(st.lists(_people, min_size=1, max_size=3), max_size=7), st.randoms())
def test_any_bylines_resolve_soundly_in_any_order(bylines, random):
    def seats(people):
        return {frozenset(each.seat for each in person.mentions) for person in people}

    places = [each for number, byline in enumerate(bylines) for each in mentions(number, *byline)]
    people = resolve(places)
    for person in people:
        assert len({each.work.id for each in person.mentions}) == len(person.mentions)
        assert len({each.orcid for each in person.mentions} - {None}) <= 1
    assert seats(people) == seats(resolve(random.sample(places, len(places))))


@pytest.fixture
def authors(found):
    """The ids of those with a surname, by their papers' titles."""

    def run(surname):
        rows = sorted(found(f"MATCH (a)-[:AUTHORED]->(p) WHERE a.name =~ '{surname}.*' RETURN a.id, p.title"))
        return {"".join(title for each, title in rows if each == key): key for key, _ in rows}

    return run


def test_later_papers_join_and_part_people_as_if_they_had_come_together(workspace, load, authors):
    papers = [
        paper("A", 2018, "Oakes, M.", "Reed, Di"),
        paper("B", 2019, "Oakes, Mira"),
        paper("C", 2020, "Oakes, Mark", "Reed, Di"),
        paper("D", 2020, {"name": "Oakes, Mira", "orcid": ONE}),
    ]
    given_out = {}
    for each in papers:
        load(papers=[each])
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
        ([ONE, "A"], "not both"),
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
    assert [each.id for each in identity.split(workspace, "wos:2", ["scopus:1"])] == ["wos:1", "scopus:1"]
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
