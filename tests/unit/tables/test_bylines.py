import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.errors import InputError
from collegium.etl.resolve.authors.names import name_keys
from collegium.tables.records import Manuscript


def authors(cell):
    return Manuscript.parse({"title": "T", "authors": cell}).authors


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("Lee, Ann; Centre for Art and Science", "Lee, Ann|Centre for Art and Science"),
        ("王伟，李娜", "王伟|李娜"),
        ("张强、刘洋 教授", "张强|刘洋"),
        ("王伟 李娜", "王伟|李娜"),
        ("Cy Dunn, Di Eck, and Ed Fox", "Cy Dunn|Di Eck|Ed Fox"),
        ("Cy Dunn, Di Eck, Ed Fox & Flo Gee", "Cy Dunn|Di Eck|Ed Fox|Flo Gee"),
        ("Lee, Ann and Park, Bo", "Lee, Ann|Park, Bo"),
        ("Lee, Ann und Park, Bo", "Lee, Ann|Park, Bo"),
        ("Lee, A., Park, B. J.", "Lee, A.|Park, B. J."),
        ("Lee A., Park B.", "Lee A.|Park B."),
        ("van Dijk, Jan Willem", "van Dijk, Jan Willem"),
        ("Wright, Dennis L., Jr.", "Wright, Dennis L., Jr."),
        ("García López, José María;", "García López, José María"),
        ("Cy Dunn (North, UK), Di Eck (A and B)", "Cy Dunn|Di Eck"),
    ],
)
def test_a_cell_is_split_as_it_was_meant(cell, names):
    assert "|".join(person.name for person in authors(cell)) == names


@pytest.mark.parametrize("cell", ["Cy Dunn, Di Eck", "Lee, Ann, Park, Bo"])
def test_a_cell_that_can_be_read_two_ways_is_refused(cell):
    with pytest.raises(InputError, match="one person or several; put ;"):
        authors(cell)


def test_an_address_and_affiliations_are_kept():
    typed = authors("Ann Lee <ann@example.org> (North; South (Labs))")
    assert typed == authors(
        [{"name": "Ann Lee", "email": "ann@example.org", "affiliation": "North; South (Labs)"}]
    )
    assert typed[0].affiliations == ["North", "South (Labs)"]


@given(st.text("Ab ,;(（)<>&.王，"))
def test_any_cell_gives_names_from_its_text_or_a_message(cell):
    with contextlib.suppress(InputError):
        assert all(set(person.name) <= {*cell, ","} for person in authors(cell))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Xiaobin Zhou", "Xiao Bin Zhou"),
        ("Weiming Guo", "Guo Wei Ming"),
        ("Jan van Dijk", "Dijk, Jan van"),
        ("Eva Müller", "Eva K. Mueller"),
        ("Al Smith-Owen", "Al Smith Owen"),
        ("黄磊 教授", "黄磊"),
        ("Ida Jones", "Ida Jones1*"),
        ("周杰", "Jie Zhou"),
    ],
)
def test_spellings_of_one_name_share_a_key(one, other):
    assert set(name_keys(one)) & set(name_keys(other))
    assert not set(name_keys(one)) & set(name_keys("Xiao Bin Li"))
