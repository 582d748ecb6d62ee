"""Which names on bylines are one person."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.etl.resolve.authors.mentions import Mention, Work
from collegium.etl.resolve.authors.same_person import resolve
from collegium.tables.fields import Person

ONE, OTHER = "0000-0002-1825-0097", "0000-0001-5109-3700"
NORTH, SOUTH = ({"affiliations": [name]} for name in ("North University", "South Institute"))


def mentions(number, *byline, venue=None, references=()):
    people = [Person.parse(named) for named in byline]
    key = f"p{number}"
    return Mention.all_of(Work(key, [key], 2020, venue, (), references, [p.name for p in people]), people)


def first_authors(*bylines):
    """For each byline, the first one that has the same first author."""
    papers = [mentions(number, *byline) for number, byline in enumerate(bylines)]
    who = {mention: person for person in resolve(m for p in papers for m in p) for mention in person.mentions}
    people = [who[paper[0]] for paper in papers]
    return [people.index(person) for person in people]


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
    def groups(people):
        return {frozenset(mention.paper_and_position for mention in person.mentions) for person in people}

    places = [mention for number, byline in enumerate(bylines) for mention in mentions(number, *byline)]
    people = resolve(places)
    for person in people:
        assert len({mention.work.id for mention in person.mentions}) == len(person.mentions)
        assert len({mention.orcid for mention in person.mentions} - {None}) <= 1
    assert groups(people) == groups(resolve(random.sample(places, len(places))))
