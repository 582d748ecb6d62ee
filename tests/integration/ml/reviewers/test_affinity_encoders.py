"""Affinity by meaning, and the encoders that give it. They need PyTorch, or a download."""

import pytest

from collegium.answers.reviewers.affinity import AffinitySettings
from collegium.errors import NotReadyError
from collegium.ml.encoding import Encoder, runtimes
from collegium.ml.reviewers.inputs import Texts
from collegium.ml.reviewers.methods import Affinity
from collegium.service.reviewers.affinity import affinity
from collegium.service.workspace import Workspace
from collegium.settings import Settings
from collegium.tables.records import Manuscript


def scores(submissions, archives, asked=None, **settings):
    papers = {key: [Manuscript.parse({"title": text}) for text in each] for key, each in enumerate(archives)}
    asked_about = [Manuscript.parse({"title": text}) for text in submissions]
    return affinity(Workspace(Settings(**settings)), asked_about, papers, asked).values


def test_the_fast_path_agrees_with_the_model_and_encodes_a_text_once(tiny_model, tmp_path, monkeypatch):
    from sentence_transformers import SentenceTransformer

    settings, asked = Settings(cache=tmp_path, device="cpu"), ["clay kiln", "sheep diet " * 600, "clay kiln"]
    vectors = Encoder(settings, tiny_model).encode(asked)
    exact = SentenceTransformer(tiny_model, device="cpu").encode(asked, normalize_embeddings=True)
    assert (vectors * exact).sum(axis=1).min() > 0.99
    assert list(tmp_path.rglob("model.onnx"))
    assert b"clay" not in next(tmp_path.rglob("vectors.sqlite")).read_bytes()

    monkeypatch.delattr(runtimes, "open_model")
    assert (Encoder(settings, tiny_model).encode(asked[::-1]) == vectors[::-1]).all()


def test_a_model_that_was_converted_in_another_way_is_not_used(tiny_model, tmp_path):
    encoder = Encoder(Settings(cache=tmp_path, device="cpu"), tiny_model)
    encoder.lacking([])  # makes its folder
    (folder,) = (tmp_path / "encoders").iterdir()
    (folder / "onnx").mkdir()
    (folder / "onnx/model.onnx").write_text("an earlier release's")
    assert encoder.encode(["clay kiln"]).shape == (1, 32)
    assert (folder / runtimes.CONVERTED / "model.onnx").exists()


def test_a_named_device_runs_the_model_in_pytorch(tiny_model, tmp_path):
    """The path that a GPU takes."""
    direct, fast = (
        Encoder(Settings(cache=tmp_path / folder, device=device), tiny_model).encode(["clay kiln"])[0]
        for folder, device in (("direct", "cpu:0"), ("fast", "cpu"))
    )
    assert direct @ fast > 0.99
    assert not list((tmp_path / "direct").rglob("*.onnx"))


def test_without_a_model_words_still_match(tmp_path, caplog):
    broken = {"encoder": str(tmp_path), "cache": tmp_path / "cache"}
    assert scores(["kiln"], [["bone"], ["kiln"]], **broken).tolist() == [[0, pytest.approx(1)]]
    assert "Matching by words alone, as the text encoder" in caplog.text
    with pytest.raises(NotReadyError, match="cannot be had"):
        scores(["kiln"], [["kiln"]], AffinitySettings(encoder=str(tmp_path)), **broken)


def test_weak_means_the_same_in_a_model_whose_cosines_are_all_high():
    model = "intfloat/e5-small-v2"
    try:
        pots, law = Encoder(Settings(), model).encode(
            ["Firing ceramic pots in kilns", "Inheritance in Roman courts"]
        )
    except NotReadyError as error:
        pytest.skip(str(error))
    assert pots @ law > 0.7
    archives = [["Inheritance in Roman courts"], ["Kilns for earthenware vessels"], ["Galaxy clusters"]]
    works = [[{"id": title, "title": title, "year": 2020} for title in own] for own in archives]
    texts = Texts([{"title": "Firing ceramic pots in kilns"}], works)
    found = Affinity(texts, AffinitySettings(encoder=model), Settings(), private=True)
    assert found.weak[0].tolist() == [True, False, True]


def test_the_default_model_matches_meanings_that_share_no_word():
    model = Settings.model_fields["encoder"].default
    try:
        Encoder(Settings(), model).encode(["kiln"])
    except NotReadyError as error:
        pytest.skip(str(error))
    archives = [["Raising cows and goats for milk"], ["Ovens for baking earthenware vessels"]]
    found = scores(["Firing ceramic pots in kilns", "Dairy cattle husbandry"], archives, encoder=model)
    assert found.argmax(axis=1).tolist() == [1, 0]
