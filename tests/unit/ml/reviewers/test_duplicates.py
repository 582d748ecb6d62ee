import pytest

from collegium.ml.reviewers import duplicates
from collegium.ml.reviewers.duplicates import near_duplicates

SWIFTS = [
    "We count swifts above three towns at dusk with a thermal camera.",
    "Flocks gather earlier on humid evenings, and roost in older brick chimneys.",
    "A tracker follows each bird through occlusion, and halves the error of volunteers.",
    "Colonies shrank where roofs were insulated.",
]
NETS = [
    "Fishers on the northern coast mend nylon nets by hand every winter.",
    "We film forty repairs, and measure the strength of each knot in salt water.",
    "Double sheet bends slip least, although they take longer to tie.",
    "A simple jig shortens the work for apprentices.",
]
KILNS = "本文对景德镇宋代窑址出土的青白瓷进行成分分析。结果表明胎体原料来自当地瓷石，釉料配方在南宋改变。"
HERDS = "通过对北方草原遗址出土羊骨的同位素测定，讨论青铜时代牧民的季节性迁徙，并比较不同部落的饲养策略。"


def pairs(*works):
    found = near_duplicates([{"title": title, "abstract": abstract} for title, abstract in works])
    return {(one, other): part for one, other, _, part in found}


@pytest.mark.parametrize("rows", [2, 500])
def test_a_copy_is_found_under_another_title_with_its_sentences_moved_or_cut(monkeypatch, rows):
    monkeypatch.setattr(duplicates, "ROWS_AT_ONCE", rows)
    assert pairs(
        ("Counting swifts", " ".join(SWIFTS)),
        ("Mending nets", " ".join(NETS)),
        ("景德镇宋代青白瓷研究", KILNS),
        ("Urban birds in decline", " ".join(SWIFTS[2::-1])),
        ("草原牧民的迁徙", HERDS),
        ("宋代青白瓷的成分", KILNS.replace("结果表明", "研究发现").replace("对", "對")),
    ) == {(0, 3): "text", (2, 5): "text"}


def test_a_title_is_enough_and_a_placeholder_is_not():
    assert pairs(
        ("Counting Swifts at Dusk", " ".join(SWIFTS)),
        ("Counting swifts at dusk.", None),
        ("Counting owls at dawn", "Abstract to follow"),
        ("Mending nets", "Abstract to follow"),
    ) == {(0, 1): "title"}


def test_nothing_to_compare_gives_nothing():
    assert pairs() == pairs(("1", None), ("1", "")) == {}


def test_a_template_that_everyone_kept_gives_a_bounded_list():
    assert len(pairs(*[("Untitled paper", " ".join(NETS))] * 200)) <= 200 * duplicates.NEIGHBOURS
