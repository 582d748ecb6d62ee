"""A record's list of ORCIDs has today's names, and its byline those of the time."""

import pytest

from collegium.etl.readers.cleaning.people import Byline

ONE, OTHER = "0000-0002-1825-0097", "0000-0001-5109-3700"


def read(names, *entries):
    (byline := Byline(names)).add_orcids(entries)
    return [(author.get("orcid"), author.get("other_names")) for author in byline.authors]


@pytest.mark.parametrize("entries", [[], [f"Oakes, Mira/{ONE}"]])
def test_a_changed_surname_is_tied_by_the_given_name(entries):
    found = read(["Oakes, Mira T.", "Tull, Cy"], f"Pellow, Mira/{ONE}", *entries)
    assert found == [(ONE, ["Pellow, Mira"]), (None, None)]


@pytest.mark.parametrize(
    ("names", "entries", "orcids"),
    [
        (["Oakes, Mira", "Tull, Mira"], [f"Pellow, Mira/{ONE}"], [None, None]),
        (["Oakes, M."], [f"Pellow, M./{ONE}"], [None]),
        (["Oakes, Mira T."], [f"Pellow, Mira B./{ONE}"], [None]),
        (["Oakes, Mira"], [f"Pellow, Mira/{ONE}", f"Reed, Mira/{OTHER}"], [None]),
        (["Oakes, Mira"], [f"Pellow, Mira/{ONE}", f"Oakes, Mira/{OTHER}"], [OTHER]),
        (["Oakes, Mira", "Pellow, T. Mira"], [f"Pellow, Mira/{ONE}"], [None, None]),
        (["Oakes, Mira", "et al."], [f"Pellow, Mira/{ONE}"], [None]),
    ],
)
def test_an_entry_that_could_be_anothers_goes_to_nobody(names, entries, orcids):
    assert read(names, *entries) == [(orcid, None) for orcid in orcids]
