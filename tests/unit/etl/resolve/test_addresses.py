"""Which institutions an address names."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.etl.resolve.institutions.addresses import places


@pytest.mark.parametrize(
    "spellings",
    [
        "Dept. of Physics, Univ. of Oxford, Parks Rd, Oxford OX1, UK|Univ Oxford|Oxford University"
        "|UNIV OXFORD,RES LAB ARCHAEOL,OXFORD,ENGLAND.|Department of Physics University of Oxford"
        "|b Medical School , The University of Oxford , Oxford , UK. Electronic address: a@example.org."
        "|University of Oxford <https://ror.org/052gg0110>|Univ Museum, Univ Oxford, 1 University Ave",
        "北京大学物理学院, 北京 100871|Peking Univ|北京大學|Peking University Third Hospital",
        "华中农业大学动物医学院|Huazhong Agr Univ, Wuhan, Peoples R China|Huazhong Agricultural University",
        "西安交通大学|Xi'an Jiao Tong University|Xian Jiaotong Univ",
        "中国科学院自动化研究所|Chinese Acad Sci, Inst Automat"
        "|Institute of Physics, Chinese Academy of Sciences",
        "中国地质大学（武汉）地球科学学院|China Univ Geosci, Sch Earth Sci, Wuhan 430074, Peoples R China",
        "Univ Calif Davis|University of California, Dept of Physics, Davis, 95616, CA, USA|UC Davis",
        "Technische Universität München|Tech Univ Munich|Technical University of Munich (TUM)",
        "Acme|Acme, Inc., Leeds, UK|Dept of Chemistry, Acme Ltd, 1 Long Road, Leeds LS2 9JT, UK",
        "Stanford Univ|Stanford University School of Medicine, Stanford, CA 94304, USA",
        "British Museum, Dept Sci, London, England.|Department of Science, The British Museum, London, UK",
        "Inst Archaeol, Tirana, Albania|Institute of Archaeology, 1000 Tirana, Albania",
    ],
)
def test_spellings_of_one_institution(spellings):
    (keys,) = {tuple(places(spelled)) for spelled in spellings.split("|")}
    assert len(keys) == 1


def test_institutions_that_stay_apart():
    names = """University of Washington|Washington University|Univ Miami|Miami Univ|Univ York|York Univ
    |Univ Calif Berkeley|University of California, Davis|Univ Wisconsin, Madison|Univ Wisconsin, Milwaukee
    |Inst Archaeol, Tirana, Albania|Inst Archaeol, Zagreb, Croatia|Natl Museum, Poland|Natl Museum, Denmark
    |MIT|MIT, Pune, India|Northeastern Univ, Boston, MA USA|Northeastern Univ, Shenyang, Peoples R China
    |山西大学|陕西师范大学|山西师范大学|北京理工大学|北京工业大学|中国科学院|中国科学院大学
    |Univ London|Univ Coll London|3M, St Paul, MN|HP, Palo Alto, CA
    |Oxford Brookes Univ|Univ Oxford|Univ Paris 01|Univ Paris 10""".split("|")
    assert len({key for name in names for key in places(name)}) == len(names)


@pytest.mark.parametrize(
    "text",
    ["", "N/A", "Department of Physics", "物理系", "Beijing, China", "12 High St, Leeds, UK", "a@b.org"],
)
def test_what_names_no_institution(text):
    assert places(text) == []


def test_an_address_can_name_several():
    assert places("Univ Bordeaux, CNRS, UMR 5199, Pessac, France") == places("Univ Bordeaux; CNRS")


@given(
    st.text()
    | st.lists(st.sampled_from([*"Univ Dept Inst of a UK 1 大学 系 & - ( ) , ; / .".split(), " "])).map(
        "".join
    )
)
def test_any_text_gives_keys_or_none(text):
    assert all(places(text))
