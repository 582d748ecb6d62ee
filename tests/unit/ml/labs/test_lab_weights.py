"""The weightings entropy and ahp."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from collegium.answers.labs.options import KINDS, Judgements
from collegium.ml.labs.weights.ahp import ahp_weights
from collegium.ml.labs.weights.formulas import by_sums


@given(arrays(float, st.tuples(st.integers(1, 5), st.just(4)), elements=st.sampled_from([0, 0, 0.3, 1, 7])))
def test_entropy_weights_are_sound_for_any_table(sums):
    weighed = by_sums(sums)
    assert weighed.weights.sum() == pytest.approx(float(sums.any()))
    assert not weighed.weights[~sums.any(axis=0)].any()
    assert ((weighed.scores >= 0) & (weighed.scores <= 1 + 1e-9)).all()
    for first, second in combinations(range(len(sums)), 2):
        assert not (sums[first] >= sums[second]).all() or weighed.scores[first] >= weighed.scores[second]


def test_entropy_follows_the_published_formula():
    # Scaled, the kinds are (1, .01, .01), (1, .5, .01), all equal, and empty.
    weighed = by_sums(np.array([[2.0, 4, 1, 0], [0, 2, 1, 0], [0, 0, 1, 0]]))
    assert weighed.weights == pytest.approx([0.6988, 0.3012, 0, 0], abs=1e-3)


@given(st.lists(st.integers(1, 9), min_size=2, max_size=8))
def test_consistent_judgements_give_their_own_weights(worth):
    rows = [[first / second for second in worth] for first in worth]
    weights = ahp_weights(Judgements(list(KINDS[: len(worth)]), rows))
    assert weights[: len(worth)] == pytest.approx(np.array(worth) / sum(worth))
