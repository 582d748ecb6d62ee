"""Which names on bylines are one person."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.etl.resolve.authors.assigning_ids import name_of
from collegium.etl.resolve.authors.mentions import Mention, Work
from collegium.etl.resolve.authors.model.crowd import Crowd
from collegium.etl.resolve.authors.model.evidence import Model, evidence_for
from collegium.etl.resolve.authors.model.profiles import Profile
from collegium.etl.resolve.authors.same_person import doubts, resolve
from collegium.etl.resolve.authors.slips import find_slips, mark_slips
from collegium.etl.resolve.authors.spellings import spelling
from collegium.tables.fields import Person

ONE, OTHER = "0000-0002-1825-0097", "0000-0001-5109-3700"
PLACES = "Knossos and Thera", "Angkor and Bagan"
NORTH, SOUTH = ({"affiliations": [name]} for name in ("North University", "South Institute"))


def mentions(number, *byline, title="", venue=None, references=()):
    people = [Person.parse(named) for named in byline]
    key = f"p{number}"
    names = [person.name for person in people]
    return Mention.all_of(Work(key, [key], 2020, venue, (), references, names, title), people)


def resolved(*bylines, **about):
    return resolve(
        each for number, byline in enumerate(bylines) for each in mentions(number, *byline, **about)
    )


def causes(people):
    return {(name_of(one), name_of(other), reason.cause) for one, other, reason in doubts(people)}


def first_authors(*bylines, **about):
    """For each byline, the first one that has the same first author."""
    papers = [mentions(number, *byline, **about) for number, byline in enumerate(bylines)]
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
def test_a_rare_name_needs_little_evidence_but_some(one, other):
    assert first_authors([one], [other], venue="kilns") == [0, 0]
    assert [cause for *_, cause in causes(resolved([one], [other]))] == ["little_evidence"]


@pytest.mark.parametrize(
    ("name", "title", "alike", "unlike"),
    [
        ("Oakes, Mira", "A study of celadon glazes", "Firing glazes in a kiln", "A study of the quasars"),
        ("欧阳琪瑛", "青瓷釉料的研究", "宋代青瓷窑址", "类星体的研究"),
    ],
)
def test_the_subject_is_evidence_and_everyday_words_are_not(name, title, alike, unlike):
    first = mentions(0, name, title=title, venue="journal-of-ceramics")
    assert len(resolve([*first, *mentions(1, name, title=alike)])) == 1
    assert len(resolve([*first, *mentions(1, name, title=unlike, venue="journal-of-astronomy")])) == 2


def test_a_rarer_name_and_a_rarer_coauthor_weigh_more():
    def odds(name, coauthor):
        one, other = (Profile(mentions(number, name, coauthor)[0]) for number in range(2))
        names = frozenset([spelling(name)])
        return Model.shipped().judge(evidence_for(one, other, (names, names), Crowd(mentions(0, name)))).odds

    assert odds("Wang, Wei", "Li, J.") < odds("Wang, Wei", "Tull, Cyrus") < odds("Oakes, Mira", "Tull, Cyrus")


def test_a_name_that_many_circles_bear_needs_more():
    def joined(strangers):
        crowd = [mentions(number + 2, "Oakes, M.", f"Tull{number}, Cy")[0] for number in range(strangers)]
        pair = [
            mentions(number, "Oakes, M.", title=f"Glazes of {place}")[0]
            for number, place in enumerate(PLACES)
        ]
        return any(len(person.mentions) == 2 for person in resolve([*pair, *crowd]))

    assert joined(0)
    assert not joined(60)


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


def test_a_common_name_at_two_institutions_needs_more_than_a_subject():
    one, other = ({"name": "Wang, Wei"} | place for place in (NORTH, SOUTH))
    about = {"title": "Celadon glazes", "venue": "kilns"}
    assert first_authors([one], [other], **about) == [0, 1]
    assert first_authors([one, "Tull, Cy"], [other, "Tull, Cy"], **about) == [0, 0]


def test_no_evidence_joins_two_orcids_other_characters_or_two_places_on_a_byline():
    one, other = ({"name": "Oakes, Mira", "orcid": orcid} | NORTH for orcid in (ONE, OTHER))
    assert first_authors([one, "Tull, Cy"], [other, "Tull, Cy"]) == [0, 1]
    assert first_authors(["王伟", "Tull, Cy"], ["王薇", "Tull, Cy"]) == [0, 1]
    assert len(resolve(mentions(0, one, one))) == 2


def test_initials_follow_the_evidence_where_two_people_fit():
    known = ["Oakes, Mira", "Tull, Cy"], ["Oakes, Mark", "Reed, Di"]
    assert first_authors(*known, ["Oakes, M."], ["Oakes, M.", "Reed, D."], venue="kilns") == [0, 1, 2, 1]


def test_initials_never_tie_two_full_names():
    names = "Voss, E. L.", "Voss, E. Lorenz", "Voss, Lorenz", "Voss, E. Lorenz", "Voss, Edith"
    people = resolved(
        *([{"name": name} | NORTH, *["Tull, Cy"] * (name != "Voss, Edith")] for name in names), venue="kilns"
    )
    found = {name_of(person): len(person.mentions) for person in people}
    assert found == {"Voss, E. Lorenz": 4, "Voss, Edith": 1, "Tull, Cy": 4}


def test_a_middle_initial_is_not_shown_as_a_numeral():
    people = resolved(["Oakes, Mira, V", "Tull, Cy, III"])
    assert {*map(name_of, people)} == {"Oakes, Mira V.", "Tull, Cy, III"}


def test_a_person_is_shown_under_their_commonest_full_spelling():
    names = [*["Oakes, M."] * 5, "OAKES, MIRA T.", *["Oakes, Mira T."] * 2, *["Oakes, Mira T. T."] * 2]
    assert {*map(name_of, resolved(*([name, "Tull, Cy"] for name in names)))} == {
        "Oakes, Mira T.",
        "Tull, Cy",
    }


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Pellow, Mira", "Pelow, Mira"),
        ("Pellow, Mira", "Bellow, M."),
        ("Pellow, Katrina", "Pellow, Catrina"),
        ("Pellow, Jan", "Pellow, Jon"),
        ("王晓明", "王小明"),
    ],
)
def test_a_slip_of_one_letter_is_a_doubt_beside_the_same_coauthor(one, other):
    def slips(coauthor):
        found = [*mentions(0, one, "Tull, Cy", venue="kilns"), *mentions(1, other, coauthor, venue="kilns")]
        mark_slips(found, find_slips({mention.work for mention in found}))
        return causes(resolve(found))

    assert slips("Tull, Cy") == {(other, one, "slip")}
    assert slips("Reed, Di") == set()


def test_a_name_that_a_record_lists_for_someone_is_theirs():
    renamed = {"name": "Oakes, Mira", "other_names": ["Pellow, Mira"]}
    assert first_authors([renamed], ["Pellow, Mira"], ["Pellow, Mark"], venue="kilns") == [0, 0, 2]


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
