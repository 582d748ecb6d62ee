"""No cell that is written can run as a formula."""

from hypothesis import given
from hypothesis import strategies as st

from collegium.etl.export.csv_files import guarded, unguarded


@given(st.text() | st.text("'=-a"))
def test_a_guarded_cell_reads_back(text):
    assert unguarded(guarded(text)) == text
    assert not guarded(text).startswith(tuple("=+-@\t\r"))
