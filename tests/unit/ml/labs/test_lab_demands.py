"""Reading a demand: its boilerplate, its needs, and the marks of its terms."""

import time
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.ml.labs.text.demands import needs_of, problem_of
from collegium.ml.labs.text.marks import marks
from collegium.ml.terms import terms

ANY_TEXT = st.text("ab Z1.2;:-()、。①一是預算鋼铁的ｆﬁ@é•", max_size=60)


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
        ("A coating - cheap - of type 2. It must last", ["A coating - cheap - of type 2. It must last"]),
    ],
)
def test_needs_are_split(text, needs):
    assert needs_of(text) == needs


@given(ANY_TEXT)
def test_any_text_has_needs_and_marks_that_lie_within_it(text):
    assert needs_of(text)
    found = marks(text, dict.fromkeys(terms(text), 1))
    assert all(text[mark.start : mark.end] == mark.text != "" for mark in found)
    assert all(first.end < second.start for first, second in combinations(found, 2))


@pytest.mark.parametrize("piece", ["1", "a.", "budget: 1 ", "预算", "联系人:", "1. ", ", "])
def test_a_very_long_demand_is_read_quickly(piece):
    """A pattern that backtracks would take quadratic time."""
    began = time.process_time()
    needs_of((piece * 40_000)[:40_000])
    assert time.process_time() - began < 2
