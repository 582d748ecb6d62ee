"""Grouping the documents of patents into families."""

from hypothesis import given
from hypothesis import strategies as st

from collegium.etl.resolve.patents import families


@given(st.lists(st.sets(st.sampled_from("abcdefgh"), max_size=2), max_size=8))
def test_families_share_no_key_and_lose_no_document(keys):
    found = families(keys)
    assert sorted(place for family in found for place in family) == list(range(len(keys)))
    held = [set().union(*(keys[place] for place in family)) for family in found]
    assert sum(map(len, held)) == len(set().union(*keys))
    assert all(len(family) == 1 or all(keys[place] for place in family) for family in found)
