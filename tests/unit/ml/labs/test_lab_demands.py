"""DemandReading a demand: its boilerplate, its needs, and the marks of its terms."""

import time
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.errors import InputError
from collegium.ml.labs.text.demands import DemandReading, problem_of
from collegium.ml.labs.text.marks import marks
from collegium.ml.terms import terms

ANY_TEXT = st.text("ab Z1.2;:-()、。①一是預算鋼铁的ｆﬁ@é•\n", max_size=60)


CHINESE_PROFILE = (
    "公司成立于2003年，注册资本5000万元，现有员工260人。",
    "公司通过了ISO9001质量管理体系认证，产品远销欧美等三十多个国家和地区。",
    "阀门广泛用于电力、冶金等行业。",
    "我们秉承诚信为本的经营理念，希望与各界朋友携手共创未来。",
)
ENGLISH_PROFILE = (
    "Acme Valves Ltd was founded in 1987 and has a share capital of two million pounds. ",
    "We are a family-owned manufacturer of industrial valves, certified to ISO 9001. ",
    "The range covers gate, globe and butterfly types. ",
    "Our customers include refineries in thirty countries, and we want to be the leading supplier. ",
)


def needs_of(text):
    return DemandReading({"description": text}).needs


def taken(description, **more):
    return [
        sentence.text
        for sentence in DemandReading({"description": description, **more}).sentences
        if sentence.need
    ]


def problem(text):
    return terms(problem_of({"description": text}))


@pytest.mark.parametrize(
    "text",
    [
        "Marine coating. Budget: $50,000. Contact: Dr. Ann Lee, ann@example.org, +1 555 010 0100.",
        "Budget: negotiable Deadline: 30 June 2025 Contact: Ann Lee We need marine coating",
        "We are looking for a marine coating. Our budget is up to 2 million euros. The deadline is Q3 2026.",
        "Marine coating, delivered within six months. Please contact Ann Lee at https://example.org/call.",
        "marine coating 项目预算约50万元，要求2025年12月底前完成。联系人：张三 电话：029-88886666",
        "經費：面議；合作方式：技術轉讓；marine coating。有意者請聯繫王經理",
    ],
)
def test_boilerplate_is_dropped(text):
    assert problem(text) == terms("marine coating")


@pytest.mark.parametrize(
    "text",
    [
        "Contact resistance and contact lenses for 2030",
        "The link budget of a mobile phone antenna, and deadline scheduling",
        "Project financing by e-mail may march on",
        "政府预算管理与电话会议系统的地址分配",
        "产学研联系机制与手机电池投资风险",
    ],
)
def test_science_that_sounds_like_boilerplate_stays(text):
    assert problem(text) == terms(text)


@pytest.mark.parametrize(
    ("text", "needs"),
    [
        (
            "We make ships: 1. a 2.5 mm coating 2) laser welding. Budget: $5k",
            ["a 2.5 mm coating", "laser welding."],
        ),
        ("本厂生产船舶。一、防腐涂层；二、激光焊接", ["防腐涂层", "激光焊接"]),
        ("①防腐涂层②激光焊接", ["防腐涂层", "激光焊接"]),
        ("防腐涂层；另外还需要激光焊接；预算：5万元", ["防腐涂层", "激光焊接"]),
        ("Needs: - coating - welding", ["coating", "welding"]),
        ("We need welds. Requirements: 1) fast 2) cheap", ["welds. Requirements: 1) fast 2) cheap"]),
        ("1.防腐涂层 2.激光焊接。技术指标：速度快；无气孔", ["防腐涂层", "激光焊接。技术指标:速度快;无气孔"]),
        ("A coating for hulls. We also need laser welding", ["A coating for hulls", "laser welding"]),
        ("hull coating\nlaser welding\nnoise control", ["hull coating", "laser welding", "noise control"]),
        (
            "We need:\nA hull coating.\nIt must flex.\nLaser welding.",
            ["A hull coating. It must flex.", "Laser welding."],
        ),
        ("公司成立于2003年。\n防腐涂层\n激光焊接\n预算：5万元", ["防腐涂层", "激光焊接"]),
        (
            "1、需求内容：防腐涂层\n2、预期目标：十年不锈\n3、现有基础：试验船一艘",
            ["1、 防腐涂层 2、 十年不锈"],
        ),
        ("防腐涂层；寿命达到10年；激光焊接", ["防腐涂层 寿命达到10年", "激光焊接"]),
        (
            "Our ferries lose speed because barnacles settle on the hulls in\nwarm harbours every summer.",
            ["Our ferries lose speed because barnacles settle on the hulls in warm harbours every summer."],
        ),
        ("A coating - cheap - of type 2. It must last", ["A coating - cheap - of type 2. It must last"]),
    ],
)
def test_needs_are_split(text, needs):
    assert needs_of(text) == needs


@pytest.mark.parametrize("place", range(5))
@pytest.mark.parametrize(
    ("profile", "need"),
    [
        (CHINESE_PROFILE, "现需要解决密封面的气蚀。"),
        (CHINESE_PROFILE, "技术难题：密封面的气蚀。"),
        (ENGLISH_PROFILE, "We are now looking for a way to stop cavitation. "),
        (ENGLISH_PROFILE, "The seats fail by cavitation within a year. "),
    ],
)
def test_the_need_is_found_anywhere_in_a_profile(profile, need, place):
    found = taken("".join([*profile[:place], need, *profile[place:]]).strip())
    assert need.strip() in found
    assert {*found} <= {need.strip(), profile[2].strip()}  # which has no cue, and can be about the need


@pytest.mark.parametrize(
    ("profile", "title"), [(CHINESE_PROFILE, "密封面气蚀"), (ENGLISH_PROFILE, "Seat cavitation")]
)
def test_a_title_over_a_profile_is_the_need(profile, title):
    assert taken("".join(profile), title=title) == taken(f"{title}\n{''.join(profile)}") == [title]


@pytest.mark.parametrize(
    ("text", "need"),
    [
        ("公司成立于2003年，注册资本500万元，现急需耐磨涂层", "现急需耐磨涂层"),
        ("急需耐磨涂层，公司成立于2003年", "急需耐磨涂层，"),
        (
            "A German SME specialised in valves is looking for a hard coating.",
            "is looking for a hard coating.",
        ),
        ("About us\nValves of all sizes.\nAnd pumps.\nThe challenge:\nA hard coating.", "A hard coating."),
        ("Acme has been making pumps since 1962. Hard seals. We have two plants in Wales.", "Hard seals."),
        ("公司成立于2003年。耐磨涂层。公司现有员工260人。", "耐磨涂层。"),
        ("专业从事高新技术企业的认定", "专业从事高新技术企业的认定"),
    ],
)
def test_a_need_is_cut_from_its_sentence_and_is_never_all_dropped(text, need):
    assert taken(text, title="技术需求") == [need]


def test_an_account_of_the_problem_stays_whole_beside_its_title():
    account = ["镀铬后表面出现针孔。", "清洗之后仍然如此。", "如何减少此类情况？"]
    assert taken("".join([CHINESE_PROFILE[0], *account[::-1]]), title="镀铬工艺") == [
        "镀铬工艺",
        *account[::-1],
    ]
    assert taken("".join(account), title="镀铬工艺") == ["镀铬工艺", *account]


def test_the_officers_choice_overrules_what_is_found():
    demand = {"title": "Seat cavitation", "description": "".join(ENGLISH_PROFILE)}
    chosen = DemandReading(demand).core_need([4, 1])
    assert taken(**demand, core_need=chosen) == ["Seat cavitation", ENGLISH_PROFILE[2].strip()]
    assert DemandReading(demand | {"core_need": "coating\nwelding"}).needs == ["coating", "welding"]
    with pytest.raises(InputError, match="between 1 and"):
        DemandReading(demand).core_need([99])


@given(ANY_TEXT)
def test_no_word_is_lost_from_the_sentences_and_some_are_taken(text):
    reading = DemandReading({"description": text})
    assert "".join("".join(sentence.text for sentence in reading.sentences).split()) == "".join(text.split())
    assert any(sentence.need for sentence in reading.sentences) or not terms(reading.problem)


@given(ANY_TEXT)
def test_any_text_has_needs_and_marks_that_lie_within_it(text):
    assert needs_of(text)
    found = marks(text, dict.fromkeys(terms(text), 1))
    assert all(text[mark.start : mark.end] == mark.text != "" for mark in found)
    assert all(first.end < second.start for first, second in combinations(found, 2))


@pytest.mark.parametrize(
    "piece", ["1", "a.", "budget: 1 ", "预算", "联系人:", "1. ", ", ", "是一家,", "we are a "]
)
def test_a_very_long_demand_is_read_quickly(piece):
    """A pattern that backtracks would take quadratic time."""
    began = time.process_time()
    needs_of((piece * 40_000)[:40_000])
    assert time.process_time() - began < 2
