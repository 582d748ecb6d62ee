"""The reason of a doubt is stored in few bytes, and comes back as a notice."""

import pytest

from collegium.etl.resolve.doubts import DoubtfulMerge, Reason
from collegium.notices import Wording, worded


@pytest.mark.parametrize(
    ("reason", "english", "chinese"),
    [
        (
            Reason("two_ids", "wos", "title"),
            "the same title and authors, but two ids at wos",
            "标题和作者相同，但在 wos 各有编号",
        ),
        (
            Reason("two_ids", "openalex", clues=(("co-author", 2), ("venue", 1))),
            "two ids at openalex; shared: co-authors (2), venues (1)",
            "在 openalex 各有编号；共同点：合作者 2、刊物 1",
        ),
    ],
)
def test_a_stored_reason_is_worded_again(reason, english, chinese):
    assert reason.properties["reason"] == english
    assert worded(Reason.stored(reason.properties["grounds"]).notice, Wording("zh")) == chinese


@pytest.mark.parametrize("clue", ["co-author", "institution", "self-citation", "reference", "venue", "word"])
def test_every_kind_of_clue_has_its_words(clue):
    assert Reason("little_evidence", clues=((clue, 3),)).notice.endswith(f"shared: {clue}s (3)")


def test_a_doubtful_merge_comes_back_whole():
    merge = DoubtfulMerge(["p1", "论文"], "王伟", Reason("joined", clues=(("venue", 1),), percent=70))
    assert DoubtfulMerge.stored(merge.text) == merge
