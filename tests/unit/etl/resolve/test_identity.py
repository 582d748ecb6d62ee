import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.etl.resolve.authors.members import Identities
from collegium.etl.resolve.authors.names import parse_name
from collegium.tables.fields import Person

ONE, OTHER = "0000-0002-1825-0097", "0000-0001-5109-3700"


def groups(*people):
    people = [Person.parse(person) for person in people]
    identities = Identities(people)
    ids = [identities[person].id for person in people]
    return [ids.index(key) for key in ids]


@pytest.mark.parametrize(
    "spellings",
    [
        ("Smith, John A.", "John A. Smith", "SMITH, JOHN A", "Dr. John A. Smith, Jr."),
        ("Smith JA", "SMITH, JA", "J. A. Smith"),
        ("van der Berg, José", "Jose van der Berg"),
        ("张伟", "張偉", "张 伟"),
    ],
)
def test_spellings_of_one_name(spellings):
    assert len(set(map(parse_name, spellings))) == 1


def test_ids_settle_identity():
    assert groups({"id": "1", "name": "A B"}, {"id": "2", "name": "A B"}, {"id": "1", "name": "C D"}) == [
        0,
        1,
        0,
    ]


def test_an_orcid_joins_other_names_and_parts_namesakes():
    people = [("Ann Lee", ONE), ("Ann Park", ONE), ("Ann Lee", OTHER)]
    assert groups(*({"name": name, "orcid": orcid} for name, orcid in people)) == [0, 0, 2]


def test_initials_join_only_where_one_person_fits():
    assert groups("Lee, Ann", "Lee, A.") == [0, 0]
    assert groups("Lee, Ann", "Lee, Adam", "Lee, A.") == [0, 1, 2]


@given(st.permutations(["Lee, Ann", "Lee, A.", "Ann M. Lee", "Lee, Bo", "B. Lee", "Lee, Bea", "李安"]))
def test_order_does_not_change_who_is_who(names):
    def ids(spellings):
        identities = Identities(people := [Person.parse(name) for name in spellings])
        return {person.name: identities[person].id for person in people}

    assert ids(names) == ids(sorted(names))


@given(st.text(min_size=1).filter(str.strip))
def test_any_name_fits_itself(text):
    name = parse_name(text)
    assert name.fits(name)
    assert name.key.startswith(name.block)
