"""The keys and values by which conflicts and bids are compared."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.etl.resolve.committees.domains import organisation_domain
from collegium.etl.resolve.institutions.addresses import places_in
from collegium.etl.resolve.institutions.keys import institution_key
from collegium.tables.bids import bid_value, is_senior


@pytest.mark.parametrize(
    ("name", "parents"),
    [
        ("Stanford University School of Medicine", ["Stanford University"]),
        ("中国科学院自动化研究所", ["中国科学院"]),
        ("Google, Mountain View", ["Google"]),
        ("Dept. of CS, Microsoft, Redmond", ["Microsoft"]),
        ("Google Research", ["Google"]),
        ("Yale University Computer Science Department", ["Yale University"]),
        ("Department of Physics", []),
        ("University College London", []),
    ],
)
def test_a_name_gives_its_parents(name, parents):
    wholes = [whole for place in places_in(name, whole=False) for whole in place.parents or [place]]
    assert [whole.name for whole in wholes if whole.name != name] == parents


@given(st.text() | st.text("Univ of,(/大学 @.-1"))
def test_any_text_has_a_key_a_domain_and_a_value_or_none(text):
    assert institution_key(text) == institution_key(f"{text} ") or not text.strip()
    assert all(place.name for place in places_in(text, whole=False))
    assert (organisation_domain(text) or "") in text.lower()
    assert (bid_value(text) or 0) >= -100


def test_words_for_bids_and_standing():
    assert [*map(bid_value, ("4 - Eager", "Not Willing", "−5", "2,5", "perhaps"))] == [1, -1, -5, 2.5, None]
    ranks = ("Senior PC member", "meta-reviewer", "教授", "PC member", "Assistant Professor")
    assert [*map(is_senior, ranks)] == [True, True, True, False, False]
    assert organisation_domain("ann@nus.edu.sg") == "nus.edu.sg"
