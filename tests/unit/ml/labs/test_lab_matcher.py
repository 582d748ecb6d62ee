"""Ranking on an index that is made from plain records, without a graph."""

import pytest

from collegium.answers.labs import options
from collegium.ml.labs.index import Index, build_index
from collegium.ml.labs.matcher import Matcher
from collegium.ml.labs.methods import METHODS
from collegium.ml.labs.selection import Selection
from collegium.settings import Settings


def lab(key, year):
    work = {"id": key, "kind": "patent", "title": "Kiln glazes", "abstract": None, "year": year}
    unknown = dict.fromkeys(("description", "region", "institution", "inferred"))
    return {"id": key, "name": key, "members": [], "outputs": [work | {"members": []}], **unknown}


@pytest.mark.parametrize("method", options.RETRIEVAL_METHODS)
def test_recent_work_counts_for_more(method):
    index = Index.open(**build_index([lab("a", 2004), lab("b", 2024), lab("c", 2014)], [], None))
    matcher = Matcher(Selection.of(index), options.Matching(method), Settings(), stored=False)
    (question,) = matcher.questions(["kiln glazes"])
    assert [match.id for match in matcher.rank_labs(question, 10)] == ["b", "c", "a"]


def test_every_method_that_a_user_can_choose_can_score():
    assert tuple(METHODS) == options.METHODS
