"""What needs no graph: reading demands, the weightings, the set cover and the networks."""

import json
import os
import time
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from collegium.answers.labs.options import KINDS, Judgements
from collegium.answers.labs.pairs import NETWORKS, TextPair, TrainingSettings
from collegium.errors import InputError, NotReadyError
from collegium.etl.readers.lab_inputs.text_pairs import read_pairs
from collegium.etl.readers.source import Source
from collegium.ml.labs.ahp import ahp_weights
from collegium.ml.labs.demands import needs_of, problem_of
from collegium.ml.labs.marks import marks
from collegium.ml.labs.teams import smallest_cover
from collegium.ml.labs.weighting import by_sums
from collegium.ml.terms import terms
from collegium.service import labs
from collegium.service.build import building
from collegium.service.labs.ask import read_judgements
from collegium.service.labs.pairs import pair_scorer, train_pairs
from collegium.service.workspace import Workspace
from collegium.settings import Settings
from collegium.tables.records import Demand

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
    assert all(text[each.start : each.end] == each.text != "" for each in found)
    assert all(first.end < second.start for first, second in combinations(found, 2))


@pytest.mark.parametrize("piece", ["1", "a.", "budget: 1 ", "预算", "联系人:", "1. ", ", "])
def test_the_longest_demand_is_read_quickly(piece):
    began = time.process_time()
    needs_of((piece * 200_000)[:200_000])
    assert time.process_time() - began < 10


@given(arrays(float, st.tuples(st.integers(1, 5), st.just(4)), elements=st.sampled_from([0, 0, 0.3, 1, 7])))
def test_entropy_weights_are_sound_for_any_table(sums):
    weighed = by_sums(sums)
    assert weighed.weights.sum() == pytest.approx(float(sums.any()))
    assert not weighed.weights[~sums.any(axis=0)].any()
    assert ((weighed.scores >= 0) & (weighed.scores <= 1 + 1e-9)).all()
    for first, second in combinations(range(len(sums)), 2):
        assert not (sums[first] >= sums[second]).all() or weighed.scores[first] >= weighed.scores[second]


def test_entropy_follows_the_published_formula():
    # Scaled, the kinds are (1, .01, .01), (1, .5, .01), all equal, and empty.
    weighed = by_sums(np.array([[2.0, 4, 1, 0], [0, 2, 1, 0], [0, 0, 1, 0]]))
    assert weighed.weights == pytest.approx([0.6988, 0.3012, 0, 0], abs=1e-3)


@given(st.lists(st.integers(1, 9), min_size=2, max_size=8))
def test_consistent_judgements_give_their_own_weights(worth):
    rows = [[first / second for second in worth] for first in worth]
    weights = ahp_weights(Judgements(list(KINDS[: len(worth)]), rows))
    assert weights[: len(worth)] == pytest.approx(np.array(worth) / sum(worth))


@pytest.mark.parametrize(
    "text",
    [
        ",patent,paper,project\npatent,1,2,6\npaper,1/2,1,3\nproject,1/6,1/3,1\n",
        "Our judgements\n\n类别;专利;论文;项目\n项目;0,17;0,33;1\n专利;1;2;6\n论文;0,5;1;3\n",
        "\tPatents\tPapers\tProjects\nPatents\t1\t2\t6\nPapers\t\t1\t3\nProjects\t\t\t1\n",
    ],
)
def test_a_matrix_is_read_as_people_type_it(tmp_path, text):
    (tmp_path / "m.csv").write_text(text, encoding="utf-8")
    assert ahp_weights(read_judgements(tmp_path / "m.csv"))[:3] == pytest.approx([0.3, 0.6, 0.1])


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("patent,1,3,1/3\npaper,,1,3\nproject,,,1", "consistency ratio is 1.149"),
        ("patent,1,3,3\npaper,3,1,1\nproject,,,1", "the reverse must be 0.333"),
        ("patent,1,12,3\npaper,,1,1\nproject,,,1", "between 1/9 and 9"),
        ("patent,1,nan,3\npaper,,1,1\nproject,,,1", "between 1/9 and 9"),
        ("patent,1,,3\npaper,,1,1\nproject,,,1", "patent against paper is missing"),
        ("patent,1,3-Jan,3", "line 2: '3-Jan' is not a number"),
        ("patent,1,3,3\npaper,,1,1", "no row for project"),
    ],
)
def test_a_bad_matrix_is_refused_with_its_cause(tmp_path, rows, cause):
    (tmp_path / "m.csv").write_text(f",patent,paper,project\n{rows}\n")
    with pytest.raises(InputError, match=f"m.csv: .*{cause}"):
        read_judgements(tmp_path / "m.csv")


@settings(max_examples=40)
@given(
    st.lists(st.dictionaries(st.integers(0, 5), st.sampled_from([0.2, 0.5, 0.9])), max_size=5),
    st.sets(st.sampled_from(list(combinations(range(6), 2)))),
)
def test_the_cover_is_as_good_as_any(offers, pairs):
    known = {lab for offer in offers for lab in offer}
    partners = {pair for pair in pairs if {*pair} <= known}

    def worth(team):
        scores = [max((offer[lab] for lab in team if lab in offer), default=-99) for offer in offers if offer]
        return (
            min(scores, default=0) >= 0,
            -len(team),
            sum({*pair} <= {*team} for pair in partners),
            round(sum(scores), 3),
        )

    teams = [team for size in range(7) for team in combinations(known, size)]
    assert worth(smallest_cover(offers, partners)) == max(map(worth, teams))


@pytest.mark.parametrize(
    ("name", "text", "grade"),
    [
        ("p.tsv", '"Wet" kiln, red, hot\tclay\t1\nbone\t骨头\t0\n', None),
        ("p.csv", 'Pairs\nid;Level;text_a;text_b\n1;4;"""Wet"" kiln, red, hot";clay\n\n2;2,0;bone;骨头\n', 3),
        (
            "p.jsonl",
            '{"sentence1": "\\"Wet\\" kiln, red, hot", "sentence2": "clay", "label": true}\n'
            '{"sentence1": "bone", "sentence2": "骨头", "label": "0"}',
            None,
        ),
    ],
)
def test_pairs_are_read_with_or_without_a_header(tmp_path, name, text, grade):
    (tmp_path / name).write_text(text, encoding="utf-8")
    expected = [TextPair('"Wet" kiln, red, hot', "clay", 1), TextPair("bone", "骨头", 0)]
    assert read_pairs(Source(tmp_path / name), grade) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a\tb\t1\na\tb\t3\n", "line 2: .*--positive-from"),
        ("a\tb\t1\na\tb\n", "line 2: label is missing"),
        ("", "no pairs"),
    ],
)
def test_bad_pairs_are_refused_with_their_line(tmp_path, text, cause):
    (tmp_path / "p.tsv").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_pairs(Source(tmp_path / "p.tsv"))


WORDS = "kiln glaze clay bone herd sheep".split()


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    """A tiny BERT, and pairs that match if the second text is about pottery."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    folder, random = tmp_path_factory.mktemp("lesson"), np.random.default_rng(0)
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS]
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(tokens),
        hidden_size=16,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=16,
    )
    BertModel(config).save_pretrained(folder)
    BertTokenizer(vocab={word: place for place, word in enumerate(tokens)}).save_pretrained(folder)
    rows = [
        {
            "first": f"kiln {number}",
            "second": " ".join(random.choice(words, 1 + number % 4)),
            "label": label,
        }
        for number in range(80)
        for label, words in ((1, WORDS[:3]), (0, WORDS[3:]))
    ]
    (folder / "pairs.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return folder


def train(workspace, lesson, **options):
    chosen = TrainingSettings(encoder=str(lesson), epochs=4, batch_size=8, learning_rate=0.01, **options)
    return train_pairs(workspace, lesson / "pairs.jsonl", chosen)


@pytest.mark.parametrize("method", NETWORKS)
def test_each_network_learns_and_scores_alike_whatever_the_batch(lesson, tmp_path, method):
    home = Workspace(Settings(home=tmp_path))
    with pytest.raises(NotReadyError, match=f"train pairs FILE --method {method}"):
        pair_scorer(home, method)
    report = train(home, lesson, method=method)
    assert (report.trained_on, report.tested_on, report.auc > 0.95) == (144, 16, True)
    score = pair_scorer(home, method)
    together = score([("kiln", "glaze"), ("kiln", "bone herd sheep bone")])
    assert together[0] > together[1]
    assert score([("kiln", "glaze")])[0] == pytest.approx(together[0], abs=1e-5)


def test_a_resumed_training_ends_as_a_whole_one_and_leaves_frozen_layers(lesson, tmp_path, monkeypatch):
    from safetensors.numpy import load_file

    from collegium.ml.labs.pairs import training

    whole = train(Workspace(Settings(home=tmp_path / "whole")), lesson, freeze=1)
    home, step = Workspace(Settings(home=tmp_path / "broken")), training._Training._step

    def interrupted(run, number):
        if number == 7:
            raise KeyboardInterrupt
        return step(run, number)

    with monkeypatch.context() as patch:
        patch.setattr(training, "CHECKPOINT_SECONDS", 0)
        patch.setattr(training._Training, "_step", interrupted)
        with pytest.raises(KeyboardInterrupt):
            train(home, lesson, freeze=1)
    with pytest.raises(NotReadyError):
        pair_scorer(home, "textrcnn")
    resumed = train(home, lesson, freeze=1)
    assert (resumed.resumed_at, list(tmp_path.rglob("*.checkpoint"))) == (7, [])
    first, second, start = map(load_file, (whole.file, resumed.file, lesson / "model.safetensors"))
    assert all(np.allclose(first[name], second[name], atol=1e-6) for name in first)
    names = [f"encoder.layer.{layer}.output.dense.weight" for layer in (0, 1)]
    assert [np.array_equal(start[name], first[f"embedder.model.{name}"]) for name in names] == [
        True,
        False,
    ]


def test_textrcnn_rescores_what_was_retrieved(lesson, workspace, load):
    titles = {"pots": "glaze clay glaze site", "bones": "bone herd sheep site"}
    load(outputs=[{"lab": lab, "kind": "patent", "title": title} for lab, title in titles.items()])
    building.build(workspace, ["labs"])
    report = train(workspace, lesson)
    demand = [Demand.parse({"description": "kiln site herd"})]
    assert labs.match(workspace, demand)[0][0].id == "bones"
    first, second = labs.match(workspace, demand, method="textrcnn")[0]
    assert (first.id, first.kinds[0].weight, second.weak, second.evidence) == ("pots", 1, True, [])
    os.truncate(report.file, 100)
    with pytest.raises(NotReadyError, match="damaged"):
        labs.match(workspace, demand, method="textrcnn")
