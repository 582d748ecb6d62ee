"""The set cover, against trying every team."""

from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from collegium.ml.labs.teams import smallest_cover


@settings(max_examples=40)
@given(
    st.lists(st.dictionaries(st.integers(0, 5), st.sampled_from([0.2, 0.5, 0.9])), max_size=5),
    st.sets(st.sampled_from(list(combinations(range(6), 2)))),
)
def test_the_cover_is_as_good_as_any(offers, pairs):
    known = {lab for offer in offers for lab in offer}
    partners = {pair for pair in pairs if {*pair} <= known}

    def worth(team):
        scores = [max((offer[lab] for lab in team if lab in offer), default=-99) for offer in offers if offer]
        return (
            min(scores, default=0) >= 0,
            -len(team),
            sum({*pair} <= {*team} for pair in partners),
            round(sum(scores), 3),
        )

    teams = [team for size in range(7) for team in combinations(known, size)]
    assert worth(smallest_cover(offers, partners)) == max(map(worth, teams))
