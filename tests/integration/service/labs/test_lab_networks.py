"""Training the networks that score a pair of texts, and ranking labs with them."""

import json
import os

import numpy as np
import pytest

from collegium.answers.labs.pairs import NETWORKS, TrainingSettings
from collegium.errors import NotReadyError
from collegium.service.build import building
from collegium.service.labs.ask import ask
from collegium.service.labs.pairs import train_pairs
from collegium.service.labs.store import open_network
from collegium.service.workspace import Workspace
from collegium.settings import Settings
from collegium.tables.records import Demand

WORDS = "kiln glaze clay bone herd sheep".split()


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    """A tiny BERT, and pairs that match if the second text is about pottery."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    folder, random = tmp_path_factory.mktemp("examples"), np.random.default_rng(0)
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


def train(workspace, examples, **options):
    chosen = TrainingSettings(encoder=str(examples), epochs=2, batch_size=8, learning_rate=0.01, **options)
    return train_pairs(workspace, examples / "pairs.jsonl", chosen)


@pytest.mark.parametrize("method", NETWORKS)
def test_each_network_learns_and_scores_alike_whatever_the_batch(examples, tmp_path, method):
    home = Workspace(Settings(home=tmp_path))
    with pytest.raises(NotReadyError, match=f"train pairs FILE --method {method}"):
        open_network(home, method)
    report = train(home, examples, method=method)
    assert (report.trained_on, report.tested_on, report.auc > 0.95) == (144, 16, True)
    score = open_network(home, method)
    together = score([("kiln", "glaze"), ("kiln", "bone herd sheep bone")])
    assert together[0] > together[1]
    assert score([("kiln", "glaze")])[0] == pytest.approx(together[0], abs=1e-5)


def test_a_resumed_training_ends_as_a_whole_one_and_leaves_frozen_layers(examples, tmp_path, monkeypatch):
    from safetensors.numpy import load_file

    from collegium.ml.labs.methods.networks import fitting

    whole = train(Workspace(Settings(home=tmp_path / "whole")), examples, freeze=1)
    home, step = Workspace(Settings(home=tmp_path / "broken")), fitting._Training._step

    def interrupted(run, number):
        if number == 7:
            raise KeyboardInterrupt
        return step(run, number)

    with monkeypatch.context() as patch:
        patch.setattr(fitting, "CHECKPOINT_SECONDS", 0)
        patch.setattr(fitting._Training, "_step", interrupted)
        with pytest.raises(KeyboardInterrupt):
            train(home, examples, freeze=1)
    with pytest.raises(NotReadyError):
        open_network(home, "textrcnn")
    resumed = train(home, examples, freeze=1)
    assert (resumed.resumed_at, list(tmp_path.rglob("*.checkpoint"))) == (7, [])
    first, second, start = map(load_file, (whole.file, resumed.file, examples / "model.safetensors"))
    assert all(np.allclose(first[name], second[name], atol=1e-6) for name in first)
    names = [f"encoder.layer.{layer}.output.dense.weight" for layer in (0, 1)]
    assert [np.array_equal(start[name], first[f"embedder.model.{name}"]) for name in names] == [
        True,
        False,
    ]


def test_textrcnn_rescores_what_was_retrieved(examples, workspace, load):
    titles = {"pots": "glaze clay glaze site", "bones": "bone herd sheep site"}
    load(outputs=[{"lab": lab, "kind": "patent", "title": title} for lab, title in titles.items()])
    building.build(workspace, ["labs"])
    report = train(workspace, examples)
    demand = Demand.parse({"description": "kiln site herd"})
    assert ask(workspace, demand)[0].id == "bones"
    first, second = ask(workspace, demand, method="textrcnn")
    assert (first.id, first.kinds[0].weight, second.weak, second.evidence) == ("pots", 1, True, [])
    os.truncate(report.file, 100)
    with pytest.raises(NotReadyError, match="damaged"):
        ask(workspace, demand, method="textrcnn")
