"""Labs for demands, on the sample that many tests share."""

import pytest

from collegium.answers.labs.options import Judgements, LabFilters
from collegium.errors import InputError
from collegium.service.labs import ask as labs
from collegium.service.labs import evaluate
from collegium.tables.records import Demand


def ask(workspace, text, **options):
    return labs.ask(workspace, Demand.parse({"description": text}), **options)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Our concrete bridges need better crack control", "Built Structures"),
        ("希望提高酵母菌株的耐热性", "微生物学"),
    ],
)
def test_the_first_match_is_on_topic_and_shows_evidence(sample, text, name):
    matches = ask(sample, text, top=5)
    first = matches[0]
    assert name in first.name
    assert (first.weak, bool(first.terms), bool(first.evidence), bool(first.contacts)) == (
        False,
        True,
        True,
        True,
    )
    assert [match.rank for match in matches] == [1, 2, 3, 4, 5]
    assert [match.score for match in matches] == sorted((match.score for match in matches), reverse=True)


@pytest.mark.parametrize(
    "text", ["Medieval liturgical chant", "?!", "Medieval liturgical chant on bridges", "预算：50万元"]
)
def test_an_unknown_subject_gets_as_many_as_asked_and_all_weak(sample, text):
    assert [match.weak for match in ask(sample, text, top=4)] == [True] * 4


@pytest.mark.parametrize(
    "options",
    [
        {"top": 0},
        {"top": 10**9},
        {"method": "magic"},
        {"weights": "magic"},
        {"weights": "ahp"},
        {"filters": LabFilters(kinds=("poem",))},
    ],
)
def test_bad_options_are_refused(sample, options):
    with pytest.raises(InputError):
        ask(sample, "rice", **options)


def test_spelling_and_boilerplate_make_no_difference(sample):
    clean = ask(sample, "锂电正极的循环寿命 cycle life")
    assert ask(sample, "鋰電正極的循環壽命 ｃｙｃｌｅ　ｌｉｆｅ") == clean
    padded = "我公司急需锂电正极的循环寿命 cycle life。预算：50万元，联系人：张三，电话：13800138000"
    assert [(match.id, match.score) for match in ask(sample, padded)] == [
        (match.id, match.score) for match in clean
    ]


@pytest.mark.parametrize("weights", ["depth", "entropy", "equal", "ahp"])
def test_contributions_sum_to_the_score(sample, weights):
    judgements = Judgements(["专利", "paper"], [[1, 3], [None, 1]]) if weights == "ahp" else None
    matches = ask(sample, "Crack control in concrete bridges", weights=weights, judgements=judgements)
    assert "Built Structures" in matches[0].name
    for match in matches:
        assert sum(kind.contribution for kind in match.kinds) == pytest.approx(match.score, abs=1e-3)
    if judgements:
        assert {share.kind: share.weight for share in matches[0].kinds if share.weight} == {
            "patent": 0.75,
            "paper": 0.25,
        }


def test_withheld_outputs_measure_every_weighting(sample):
    found = evaluate.evaluate(sample, methods=["bm25"], withheld=40)
    assert (found.basis, found.questions) == ("withheld outputs", 40)
    assert [row.weights for row in found.figures] == ["depth", "entropy", "equal"]
    assert 0.5 < found.figures[0].mrr < 1  # at 1, the withheld outputs would have been found
