import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.answers.reviewers.affinity import METHODS, AffinitySettings, Weights
from collegium.errors import InputError, NotReadyError
from collegium.ml.encoding import Encoder, choose_models, runtimes
from collegium.ml.reviewers.texts import Texts
from collegium.ml.reviewers.topics import Topics
from collegium.service.reviewers.affinity import affinity
from collegium.service.workspace import Workspace
from collegium.settings import Settings
from collegium.tables.records import Manuscript

FIELDS = (
    "pottery kiln glaze clay sherd firing",
    "cattle bone herd sheep collagen diet",
    "青铜 铸造 合金 矿石 冶炼 铜器",
)


def texts(field, count):
    random = np.random.default_rng(count)
    return [" ".join(random.choice(field.split(), 12)) for _ in range(count)]


def scores(submissions, archives, asked=None, **settings):
    papers = {key: [Manuscript.parse({"title": text}) for text in each] for key, each in enumerate(archives)}
    asked_about = [Manuscript.parse({"title": text}) for text in submissions]
    return affinity(Workspace(Settings(**settings)), asked_about, papers, asked).values


@pytest.mark.parametrize("method", METHODS)
def test_each_method_finds_the_reviewer_of_the_field(method):
    archives = [*(texts(field, 9) for field in FIELDS), []]
    found = scores([texts(field, 1)[0] for field in FIELDS], archives, AffinitySettings(method))
    assert found.argmax(axis=1).tolist() == [0, 1, 2]
    assert not found[:, 3].any()


@given(
    st.lists(st.sampled_from([*FIELDS, "kiln", "of the"]), min_size=3, max_size=6), st.sampled_from(METHODS)
)
def test_scores_lie_between_0_and_1(titles, method):
    found = scores(["kiln", titles[0]], [titles[1:2], titles[2:]], AffinitySettings(method))
    assert ((found >= 0) & (found <= 1.00001)).all()


def test_a_submission_names_its_topics_and_who_covers_them():
    archives = [[{"id": "", "title": text, "year": None} for text in texts(field, 10)] for field in FIELDS]
    topics = Topics(Texts([{"title": "pottery glaze. cattle collagen"}], archives))
    covering = {
        name: [topics.covers(who, topic) for who in range(3)]
        for topic, name in topics.of_submission(0).items()
    }
    assert covering == {"pottery glaze": [True, False, False], "cattle collagen": [False, True, False]}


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


def test_each_question_gets_the_model_of_its_language():
    settings = Settings(encoder="english", multilingual_encoder="many")
    questions = ["Kilns of Málaga", "青铜器的铸造 in Shang"]
    assert choose_models(settings, questions, ["Glazes"] * 99 + ["釉"]) == ["english", "many"]
    assert choose_models(settings, questions, ["Glazes", "釉"]) == ["many", "many"]


def test_without_a_model_words_still_match(tmp_path, caplog):
    broken = {"encoder": str(tmp_path), "cache": tmp_path / "cache"}
    assert scores(["kiln"], [["bone"], ["kiln"]], **broken).tolist() == [[0, pytest.approx(1)]]
    assert "Matching by words alone, as the text encoder" in caplog.text
    with pytest.raises(NotReadyError, match="cannot be had"):
        scores(["kiln"], [["kiln"]], AffinitySettings(encoder=str(tmp_path)), **broken)


def test_the_default_model_matches_meanings_that_share_no_word():
    model = Settings.model_fields["encoder"].default
    try:
        Encoder(Settings(), model).encode(["kiln"])
    except NotReadyError as error:
        pytest.skip(str(error))
    archives = [["Raising cows and goats for milk"], ["Ovens for baking earthenware vessels"]]
    found = scores(["Firing ceramic pots in kilns", "Dairy cattle husbandry"], archives, encoder=model)
    assert found.argmax(axis=1).tolist() == [1, 0]


def test_weights_are_read_as_typed_or_refused():
    assert Weights.parse(["Bids = 0,5", "areas=0"]) == Weights(bids=0.5, areas=0)
    for wrong, cause in {"luck=1": "no weight", "bids": "bids=NUMBER", "bids=nan": "between 0"}.items():
        with pytest.raises(InputError, match=cause):
            Weights.parse([wrong])
