"""The forms in which a paper gives its citations year by year."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.errors import InputError
from collegium.tables.cells import yearly_counts
from collegium.tables.records import Paper


@given(st.dictionaries(st.integers(1900, 2030), st.integers(0, 10**6)))
def test_yearly_counts_read_alike_in_every_form(counts):
    forms = [
        counts,
        "; ".join(f"{year}: {count}" for year, count in counts.items()),
        "；".join(f"{year}：{count}" for year, count in counts.items()),
        [{"year": year, "cited_by_count": count} for year, count in counts.items()],
        [{"year": float(year), "cited_by_count": count} for year, count in counts.items()],
    ]
    assert [yearly_counts(form) for form in forms] == [sorted(counts.items())] * 5


@pytest.mark.parametrize("cell", ["12", "2019:-1", "2019:1,500", "2019:3; 2019:4", "19:3", [{"year": 2019}]])
def test_doubtful_yearly_counts_are_refused(cell):
    with pytest.raises(InputError, match="citations_by_year: "):
        Paper.parse({"title": "A", "citations_by_year": cell})
