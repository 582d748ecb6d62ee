"""The split by time, and the measures."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.ml.journals.evaluate import calibration_error
from collegium.ml.journals.split import split_by_time


def test_calibration_error_is_the_gap_by_bin():
    assert calibration_error([0.9, 0.9, 0.25, 0.25], [True, False, False, False]) == pytest.approx(0.325)


@given(st.lists(st.none() | st.integers(2000, 2010), max_size=60))
def test_a_split_loses_nothing_and_keeps_time(years):
    split = split_by_time([{"id": str(n), "year": year} for n, year in enumerate(years)])
    assert len(split.later) <= len(split.earlier) == len(years) - len(split.later)
    if split.from_year:
        assert max(paper["year"] or 0 for paper in split.earlier) < min(
            paper["year"] for paper in split.later
        )
