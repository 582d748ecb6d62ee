"""Which spellings may be one institution, which names have another surname, and which namesakes part."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.etl.resolve.authors.names import name_keys
from collegium.etl.resolve.committees.resemblance import Naming, alike_keys
from collegium.etl.resolve.committees.surnames import shorter_keys
from collegium.etl.resolve.institutions.directory import InstitutionDirectory
from collegium.etl.resolve.institutions.matching import InstitutionMatcher, telling_town
from collegium.tables.records import Institution


def alike(one, other, **about):
    return bool(alike_keys([Naming("one", one, **about), Naming("other", other, "GB", known=True)]))


@pytest.mark.parametrize(
    "pair",
    [
        "Qorvx Institute|Qorvex Institute",
        "Oqrvex Institue|Qorvex Institute",
        "Univeristy of Oxfrod|University of Oxford",
        "Natinal Institute of Archaeology|National Institute of Archaeology",
        "Amce|Acme",
        "Deep Kiln|DeepKiln",
        "Qorvex Robot. Mfg.|Qorvex Robotics Manufacturing",
        "KGW|Kiln Glaze Works",
        "Kiln Glaze Works|KGW",
        "U. Norvale|University of Norvale",
        "TU Norvale|Norvale Technical University",
        "Qorvex S.A.|Qorvex Oy",
        "Qorvex Pvt. Ltd.|Qorvex Robotics GmbH & Co. KG",
        "Qorvex UK|Qorvex",
        "Speech Team Qorvex|Qorvex",
        "Qorvex Physics Dept|Qorvex Speech Group",
        "Norvale|Norvale University",
        "北京青窑科技有限公司|青窑",
        "青瑶研究院|青窑研究院",
        "青理工|青窑理工大学",
    ],
)
def test_names_that_may_be_one(pair):
    assert alike(*pair.split("|"))
    assert not alike(*pair.split("|"), country="NZ")
    assert not alike(*pair.split("|"), known=True)


@pytest.mark.parametrize(
    "pair",
    [
        "Nanning University|Nanjing University",
        "Hunan Kiln Institute|Henan Kiln Institute",
        "Norvale Medical University|Norvale University",
        "Northern Qorvex Institute|Qorvex Institute",
        "Qorvex Institute of Geology|Qorvex Institute of Ecology",
        "Leeds Museum|Leeds University",
        "Leeds|Leeds Kiln Works",
        "Institute of Archaeology|Qorvex Institute of Archaeology",
        "City Museum (Split)|City Museum (Sibenik)",
        "Qorvex Institute|Tavcor Institute",
        "Norvale University 1|Norvale University 12",
        "KW|Kiln Works",
        "Qorvex Academy of Social Sciences|Qorvex Academy of Sciences",
        "青窑大学|青窑理工大学",
        "北京|北京青窑研究院",
        "河南青窑大学|河北青窑大学",
    ],
)
def test_names_that_are_two(pair):
    one, other = pair.split("|")
    assert not alike(one, other)
    assert not alike(other, one)


def test_a_word_that_very_many_names_have_makes_none_alike():
    namings = [Naming(f"{number}", f"Soprintendenza {number}") for number in range(500)]
    assert alike_keys([*namings, Naming("bare", "Soprintendenza")]) == {}


WORDS = st.lists(st.sampled_from("Univ Dept of Qorvex Q Ltd Leeds ( ) 1 大学 公司 青窑 . -".split())).map(
    " ".join
)


@given(st.text() | WORDS, st.text() | WORDS)
def test_any_two_names_are_alike_both_ways_or_neither(one, other):
    assert alike_keys([Naming("a", one), Naming("b", other)]) in ({}, {"a": ["b"], "b": ["a"]})


@pytest.mark.parametrize(
    ("name", "shorter"),
    [
        ("Ana Vega-Soto", ["Ana Vega", "Ana Soto"]),
        ("Vega Soto, Ana Luisa", ["Ana Vega", "Ana Soto"]),
        ("Ana Vega de Soto", ["Ana Vega", "Ana Soto"]),
        ("Ana Vega Soto", ["Ana Vega"]),
        ("Ana L. Vega", []),
        ("Ana-Luisa Vega", []),
        ("Wang Xiao Ming", []),
    ],
)
def test_either_of_two_surnames_can_be_left_out(name, shorter):
    assert set(shorter_keys(name)) == {key for other in shorter for key in name_keys(other)}


def names(texts, *rows):
    directory = InstitutionDirectory(InstitutionMatcher())
    places = [place for text in texts.split("|") for place in directory.matcher.places(text, whole=True)]
    directory.enter(map(Institution.parse, rows), places)
    return list(map(directory.resolve, places))


@pytest.mark.parametrize(
    ("texts", "ids"),
    [
        ("Kiln Works <AT>|Kiln Works", "kiln-works kiln-works"),
        ("Kiln Works <AT>|Kiln Works, Graz, Austria|Kiln Works, Peru|Kiln Works",
         "kiln-works-austria kiln-works-austria kiln-works-peru kiln-works"),
        ("Kiln Works, Leeds, UK|Kiln Works, Bristol, UK", "kiln-works kiln-works"),
        ("Kiln Works <HK>|Kiln Works <CN>", "kiln-works kiln-works"),
        ("Tavcor College, Leeds, UK|Tavcor College, Bristol|Tavcor Coll, LEEDS",
         "tavcor-coll-leeds tavcor-coll-bristol tavcor-coll-leeds"),
        ("Tavcor College, Leeds, UK|Tavcor College, Leeds|Tavcor College, Peru",
         "tavcor-coll-united-kingdom tavcor-coll-united-kingdom tavcor-coll-peru"),
        ("Leeds Kiln Museum, Leeds|Leeds Kiln Museum, Bradford", "leeds-kiln-museum leeds-kiln-museum"),
    ],
)  # fmt: skip
def test_one_name_is_one_node_until_its_addresses_differ(texts, ids):
    assert names(texts) == ids.split()


def test_a_table_says_whether_namesakes_are_one():
    texts, row = "Kiln Works <AT>|Kiln Works <PE>", {"name": "Kiln Works"}
    assert names(texts, row) == ["kiln-works", "kiln-works"]
    assert names(texts, row | {"country": "AT"}) == ["kiln-works", "kiln-works-peru"]
    rows = (row | {"country": country} for country in ("Austria", "Peru"))
    assert names(texts, *rows) == ["kiln-works-austria", "kiln-works-peru"]


def test_web_of_science_keeps_the_town_of_a_college():
    assert telling_town("Tavcor Coll", ["Dept Hist", "Leeds", "England"]) == "Leeds"
