"""Which known institutions an affiliation stands for, and which it must not be forced onto."""

import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.etl.resolve.institutions.directory import InstitutionDirectory
from collegium.etl.resolve.institutions.keys import institution_key
from collegium.etl.resolve.institutions.matching import (
    InstitutionMatcher,
    located,
    stems,
    telling_town,
    usual_key,
)
from collegium.etl.resolve.institutions.registry import SHIPPED, names_of, packed, shipped_organisations
from collegium.tables.records import Institution

from support.catalogues import NORTH, SOUTH


def named(text, *rows):
    return [
        (place.name, place.country)
        for place in InstitutionMatcher(rows).places(text, whole=True)
        if place.ror
    ]


def ids(text, *, whole=True):
    directory = InstitutionDirectory(InstitutionMatcher())
    return tuple(map(directory.resolve, directory.matcher.places(text, whole=whole)))


@pytest.mark.parametrize(
    "spellings",
    [
        "University of Oxford|Oxford|oxford|Univ Oxford <GB>|Dept of Zoology University of Oxford Oxford UK",
        "Cornell University|Cornell|Dept of Physics, Cornell|Cornell Univ., Ithaca, NY|Cornell, USA",
        "Australian National University|ANU|anu|Australian Natl Univ|ANU, Canberra|ANU College of Law",
        "University of California, Santa Barbara|UC Santa Barbara|UCSB|Univ Calif Santa Barbara"
        "|University of California, Dept of Physics, Santa Barbara|University of California (Santa Barbara)",
        "University of Groningen|Rijksuniversiteit Groningen|Groningen|University of Groningen Netherlands",
        "University of Bern|University of Bern Switzerland|Universität Bern|University of Bern; Bern; CH",
        "École Polytechnique Fédérale de Lausanne|EPFL|EPFL Lausanne|Ecole Polytech Fed Lausanne",
        "University of York|Univ York <GB>|York University, UK|York Univ, Heslington, England",
        "York University, Toronto|Univ York <CA>|York University Canada",
        "Tsinghua University|Tsinghua|清华大学|清华|清華大學計算機系, 北京|Tsinghua Univ Beijing China",
        "Peking University|北大|PKU|北京大学物理学院 北京 100871",
        "University of Tokyo|Graduate School of Arts and Sciences, The University of Tokyo, Tokyo",
        "Johns Hopkins University|Computer Engineering The Johns Hopkins University, Baltimore, MD",
        "Kyoto University|Research Institute for Mathematical Sciences, Kyoto University",
        "Fudan University|Key Laboratory of Kilns (MOE), Fudan University, China|复旦大学附属中山医院",
        "Huazhong Agricultural University|华中农业大学动物医学院",
        "Chinese Academy of Sciences|中科院自动化所|Institute of Automation, Chinese Academy of Sciences",
        "Harvard University|Harvard Medical School|Dept of Genetics, Harvard Med Sch, Boston, MA",
        "Georgia Institute of Technology|Georgia Inst. of Tech., Atlanta, GA|Georgia Tech",
        "Adam Mickiewicz University in Poznań|Adam Mickiewicz Univ <PL>",
        "Sorbonne Université|Sorbonne Université, Paris, France|Sorbonne Univ, Paris",
        "University of Montpellier|Univ Montpellier, Montpellier, France",
        "Brandeis University|Brandeie University, Waltham, MA|Brandeis Universtty",
        "Hallym University|Hallym University Kangnam Sacred Heart Hospital, Seoul",
        "Ryazan State Medical University|Ryazan State Med Univ, Ryazan, Russia",
        "Central South University of Forestry and Technology|中南林业科技大学",
        "Princess Máxima Center|Princess Máxima Center for Pediatric Oncology, Utrecht",
        "Microsoft|Microsoft Research, Redmond, WA|Microsoft Corporation",
    ],
)
def test_what_people_type_finds_one_organisation_of_ror(spellings):
    found = {text: ids(text) for text in spellings.split("|")}
    [(one,)] = set(found.values())
    assert one.startswith("ror:")


def test_places_that_stay_apart_share_no_node_and_no_loose_key():
    texts = """University of York|York University, Canada|University of Washington|Washington University
    |UC Santa Cruz|UC Berkeley|Univ Wisconsin, Milwaukee|Univ Wisconsin, Madison|Inst Archaeol <AL>
    |Inst Archaeol <HR>|City Museum, Split, Croatia|City Museum, Sibenik, Croatia|中国地质大学（武汉）
    |中国地质大学（北京）|Inst Energy Technol <NO>|Inst Energy Technol <IN>
    |中国科学院|中国科学院大学"""
    texts = [text.strip() for text in texts.split("|")]
    assert len({ids(text) for text in texts}) == len(texts)
    assert len(
        {institution_key(InstitutionMatcher().places(text, whole=True)[0].name) for text in texts}
    ) == len(texts)


def test_departments_of_one_name_stay_apart_where_their_universities_do():
    sites = ["University of California, Davis", "University of California, Irvine"]
    sites += ["Northeastern University, Boston, USA", "Northeastern University, Shenyang, China"]
    assert len({ids(f"Dept of Physics, {site}", whole=False) for site in sites}) == len(sites)


@pytest.mark.parametrize(
    "text",
    [
        "Nanjing University of Kiln Science",
        "Nanjing Univ Kiln Sci & Technol",
        "Northern Cornell University",
        "Dept of Physics Western Stanford University",
        "University of Oxford, Nairobi, Kenya",
        "University of Michigan Smallville",
        "Institute of Archaeology",
        "Institute of Archaeology, Tirana, Albania",
        "Gazi Univ <TR>",
        "SUNY Coll Smallville <US>",
        "Beijing",
        "Leeds, UK",
        "APL",
        "Kiln Works, Inc.",
    ],
)
def test_a_name_that_the_registry_lacks_is_not_forced_onto_a_neighbour(text):
    assert named(text) == []


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "Kiln Group, Lawrence Berkeley National Laboratory, University of California, Berkeley",
            ["Lawrence Berkeley National Laboratory", "University of California, Berkeley"],
        ),
        ("University of Bern and ETH Zurich", ["University of Bern", "ETH Zurich"]),
        (
            "Yale University, USA and Fudan University, Shanghai, China",
            ["Yale University", "Fudan University"],
        ),
        ("清华大学和北京大学", ["Tsinghua University", "Peking University"]),
        ("Yale University, Smallville Kiln University", ["Yale University", "Smallville Kiln University"]),
    ],
)
def test_an_address_can_name_several(text, names):
    assert [place.name for place in InstitutionMatcher().places(text, whole=True)] == names


def test_a_node_is_named_in_chinese_until_someone_writes_its_english_name():
    directory = InstitutionDirectory(InstitutionMatcher())

    def name_after(text):
        [place] = directory.matcher.places(text, whole=True)
        return directory.nodes[directory.resolve(place)].name

    assert [*map(name_after, ["北大", "Peking Univ", "北京大学"])] == ["北京大学", *["Peking University"] * 2]
    assert name_after("华中农业大学园艺系") == "华中农业大学"
    assert name_after("中科院自动化所") == "中国科学院"


def test_loaded_rows_add_to_the_shipped_names():
    [oxford] = InstitutionMatcher().places("Oxford", whole=True)
    rows = [
        Institution.parse({"name": "Tavcor University", "ror": NORTH, "country": "DE", "town": "Bremen"}),
        Institution.parse({"name": "Tavcor University", "ror": SOUTH, "country": "PE"}),
        Institution.parse({"name": oxford.name, "ror": oxford.ror, "other_names": ["牛津大学"]}),
    ]
    assert named("Dept of Physics Tavcor Univ Bremen", *rows) == [("Tavcor University", "DE")]
    assert named("Univ Tavcor, Peru", *rows) == [("Tavcor University", "PE")]
    assert named("Tavcor University", *rows) == []
    assert named("牛津大学物理系", *rows) == named("Prifysgol Rhydychen", *rows) == [(oxford.name, "GB")]


@pytest.mark.parametrize("text", ["Groningen", "UCSB", "华中农业大学", "Nat. Univ. of Singapore", "HKUST"])
def test_a_texts_stems_cover_a_name_of_what_it_finds(text):
    matcher = InstitutionMatcher()
    [place] = matcher.places(text, whole=True)
    assert any(
        stems([text]) >= {*name.signature.split()} for name in names_of(matcher.registry.get(place.ror))
    )


def test_a_bylines_countries_count_unless_an_address_gives_its_own():
    assert located(["Univ York"], ["Canada"]) == ["Univ York <CA>"]
    assert located(["Yale Univ", "CNRS, Paris, France"], ["FR"]) == ["Yale Univ", "CNRS, Paris, France"]
    assert telling_town("Univ Nevada", ["Dept Anthropol", "Reno", "NV 89557 USA"]) == "Reno"
    assert telling_town("Inst Archaeol", ["HR-10000 Zagreb", "Croatia"]) == "Zagreb"
    assert telling_town("Univ Leeds", ["Leeds", "England"]) is None


def test_a_filter_has_the_key_of_what_is_meant():
    assert usual_key("ANU") == institution_key("Australian National University")
    assert usual_key("Tavcor University") == institution_key("Univ Tavcor")


def test_the_shipped_index_is_that_of_the_present_words():
    """If not, run tools/ror_names.py."""
    some = shipped_organisations()[::20]
    index = gzip.decompress(SHIPPED.read_bytes()).decode().partition("\n\n")[2].split("\n")
    entries = {(wanted, key) for line in index for wanted, keys in [line.split("\t")] for key in keys.split()}
    for line in gzip.decompress(packed(some)).decode().partition("\n\n")[2].split("\n"):
        wanted, keys = line.split("\t")
        assert {(wanted, key) for key in keys.split()} <= entries


PIECES = "Univ Dept Inst of and York UC MIT Davis a UK 1 大学 北京 系 & - ( ) , ; / . <US>".split()


@given(st.text() | st.lists(st.sampled_from([*PIECES, " ", " ", " "])).map("".join), st.booleans())
def test_any_text_gives_institutions_or_none(text, whole):
    assert all(ids(text, whole=whole))


def test_a_university_is_part_of_its_system_and_not_of_an_academy_that_oversees_it():
    def parents(text):
        directory = InstitutionDirectory(InstitutionMatcher())
        (key,) = map(directory.resolve, directory.matcher.places(text, whole=True))
        return [directory.nodes[parent].name for parent in directory.nodes[key].parents]

    assert parents("UC Davis") == ["University of California System"]
    assert parents("Univ Sci & Technol China") == []
