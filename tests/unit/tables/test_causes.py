import pytest
from pydantic import ValidationError

from collegium.notices import Wording, worded
from collegium.tables.causes import causes
from collegium.tables.records import Output


def test_pydantics_causes_and_the_cells_own_are_worded_in_both_languages():
    with pytest.raises(ValidationError) as caught:
        Output.model_validate({"lab": "a" * 2_000, "kind": "paper", "year": "soon"})
    notice = causes(caught.value)
    assert notice == (
        "lab: String should have at most 1000 characters; title is missing; "
        "year: 'soon' is not a year of four digits, or a date with one"
    )
    assert worded(notice, Wording("zh")) == (
        "lab：不能超过 1000 个字符；缺少 title；year：'soon' 不是四位数的年份，也不是含年份的日期"
    )
