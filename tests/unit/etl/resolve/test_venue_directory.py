"""Which names are one venue."""

from hypothesis import given
from hypothesis import strategies as st

from collegium.etl.resolve.venues.directory import VenueDirectory
from collegium.etl.resolve.venues.known import PAPERS, KnownVenue
from collegium.tables.listings import current_values

NAMES = ["Journal of Physics", "Journal of Physiology", "J. Phys.", "J Physiol", "JOURNAL OF PHYSICS"]


@given(st.permutations(NAMES))
def test_an_abbreviation_of_two_venues_joins_neither_in_any_order(names):
    mentions = {name: KnownVenue.named(name, PAPERS, 2020) for name in names}
    VenueDirectory([]).add(mentions.values())
    assert [mentions[name].venue.id for name in NAMES] == [
        "journal-of-physics",
        "journal-of-physiology",
        "j-phys",
        "journal-of-physiology",
        "journal-of-physics",
    ]


@given(st.lists(st.text(min_size=1, max_size=12), max_size=8))
def test_any_names_get_distinct_ids(names):
    directory = VenueDirectory([])
    directory.add([KnownVenue.named(name, PAPERS, None) for name in names])
    assert len({venue.id for venue in directory.venues} - {None}) == len(directory.venues)


def test_a_fee_keeps_its_own_currency():
    listings = [
        {"source": "A", "year": 2024, "currency": "USD"},
        {"source": "B", "apc": 5.0, "currency": "EUR"},
    ]
    assert (current_values(listings)["apc"], current_values(listings)["currency"]) == (5, "EUR")
