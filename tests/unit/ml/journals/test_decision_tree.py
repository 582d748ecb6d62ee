"""The tree of the method `id3`."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.ml.journals.estimators import decision_tree


@given(st.dictionaries(st.tuples(*[st.integers(0, 4)] * 3), st.integers(0, 4), min_size=1))
def test_a_tree_reproduces_a_consistent_table_and_one_rule_fires_for_anything(table):
    grown = decision_tree.grow(
        np.array(list(table)), np.array(list(table.values())), np.ones(len(table)), range(3)
    )
    rules = list(decision_tree.leaves(grown))
    for row in [*table, (0, 4, 2)]:
        (label,) = [label for conditions, label in rules if all(row[at] == level for at, level in conditions)]
        assert label == table.get(row, label)


def test_the_root_has_the_most_information_gain():
    rows, labels = np.array([[0, 0], [1, 0], [0, 1], [1, 1], [1, 1]]), np.array([0, 0, 4, 4, 2])
    left = decision_tree.remaining_entropy(rows[:, 1], labels, np.ones(5))
    assert left == pytest.approx(3 / 5 * (math.log2(3) - 2 / 3))
    assert decision_tree.grow(rows, labels, np.ones(5), range(2))["attribute"] == 1
