"""Grouping the documents of patents into families."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.etl.resolve.patents import families, family_rows
from collegium.tables.records import Patent


@given(st.lists(st.sets(st.sampled_from("abcdefgh"), max_size=2), max_size=8))
def test_families_share_no_key_and_lose_no_document(keys):
    found = families(keys)
    assert sorted(place for family in found for place in family) == list(range(len(keys)))
    held = [set().union(*(keys[place] for place in family)) for family in found]
    assert sum(map(len, held)) == len(set().union(*keys))
    assert all(len(family) == 1 or all(keys[place] for place in family) for family in found)


def document(number, day):
    return Patent.parse({"number": number, "title": "Kiln door", "applicants": "North", "priority_date": day})


@pytest.mark.parametrize("saved", ["6/17/2012", "17.06.2012", "17-Jun-2012", "6/17/2012 0:00", "6/17/12"])
def test_a_day_that_can_be_read_in_one_way_is_stored_as_a_clean_file_gives_it(saved):
    assert document("US9990001B2", saved).priority_date == "2012-06-17"


@pytest.mark.parametrize(
    ("clean", "saved", "count"),
    [
        ("2012-06-17", "6/17/2012", 1),
        ("2012-06-07", "6/7/2012", 1),
        ("2012-06-07", "07/06/2012", 1),
        ("2012-06-07", "6/8/2012", 2),
        ("2012-07-06", "7-Jun-2012", 2),
    ],
)
def test_a_family_is_whole_though_a_spreadsheet_saved_one_of_its_documents(clean, saved, count):
    documents = [(document("US9990001B2", clean), None), (document("EP9990001A1", saved), None)]
    assert len(family_rows(documents, [])) == count
