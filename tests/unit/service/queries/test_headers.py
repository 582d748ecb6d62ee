"""What a query's header declares, and how given values are checked against it."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.bibliometrics import LONGEST_BYLINE
from collegium.errors import InputError
from collegium.reports.queries import QueryParameter
from collegium.service import queries
from collegium.service.build import building
from collegium.service.workspace import Workspace


@pytest.mark.parametrize(
    ("name", "parameters", "message"),
    [
        ("expert", {}, "no library query 'expert'. Choose from: collaboration_distance, "),
        ("../meta/read", {}, "no library query"),
        ("collaboration-distance", {"author": None}, r"needs author \(author\) and other"),
        ("experts", {"topic": "x", "tops": 1}, "no parameter 'tops'. It takes: topic, since, top"),
        ("experts", {"topic": " "}, "length of topic"),
        ("experts", {"topic": ["x"]}, "topic must be text"),
        ("experts", {"topic": "x", "since": 20}, "since must be a whole number from 1000 to 9999"),
        *(("experts", {"topic": "x", "top": top}, "top must be a whole") for top in ("ten", 0, 1.5, True)),
    ],
)
def test_wrong_parameters_are_named(tmp_path, name, parameters, message):
    with pytest.raises(InputError, match=message):
        queries.run(Workspace.at(tmp_path), name, parameters)


def test_every_header_declares_all_that_its_query_takes():
    assert len(queries.library()) == 6
    for query in queries.library():
        assert {parameter.name for parameter in query.parameters} == set(re.findall(r"\$(\w+)", query.text))
        assert all(parameter.description for parameter in query.parameters)
        assert query.summary.endswith(".")
        assert query.step in (None, *building.STEPS)
        assert set(re.findall(r"author_count <= (\d+)", query.text)) <= {str(LONGEST_BYLINE)}


@given(
    st.from_regex(r"[a-z_]{1,8}", fullmatch=True),
    st.integers(1, 1000),
    st.text("ab ():=$/中", max_size=20).map(str.strip),
    st.sampled_from(["", " ", "\t"]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
)
def test_a_header_reads_back_however_it_is_spaced(name, default, description, gap, end):
    line = f"{gap}//{gap}${name}{gap}({gap}count{gap}={gap}{default}{gap}){gap}:{gap}{description}{gap}"
    query = queries.parse(end.join(["// Sum.", line, "// $prose (optional)", "RETURN 1", "// $late (text)"]))
    assert (query.summary, query.parameters) == (
        "Sum.",
        [QueryParameter(name, "count", description, False, default)],
    )


@given(
    st.lists(st.sampled_from([*"$()=:\n '1", "//", "x", "count", "text", "null", "// $x (", "\nRETURN 1"]))
)
def test_any_text_is_parsed_unchanged_or_refused(pieces):
    text = "".join(pieces)
    try:
        query = queries.parse(text)
    except InputError:
        return
    assert query.text == text
    assert all(f"${parameter.name}" in text for parameter in query.parameters)
