import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from collegium.answers.reviewers.affinity import METHODS, AffinitySettings, Weights
from collegium.errors import InputError
from collegium.ml.encoding import choose_models
from collegium.ml.reviewers import methods
from collegium.ml.reviewers.inputs import Texts
from collegium.ml.reviewers.methods.lda import Topics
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


def scores(submissions, archives, asked=None):
    papers = {key: [Manuscript.parse({"title": text}) for text in each] for key, each in enumerate(archives)}
    asked_about = [Manuscript.parse({"title": text}) for text in submissions]
    return affinity(Workspace(Settings()), asked_about, papers, asked).values


@pytest.mark.parametrize("method", METHODS)
def test_each_method_finds_the_reviewer_of_the_field(method):
    archives = [*(texts(field, 9) for field in FIELDS), []]
    found = scores([texts(field, 1)[0] for field in FIELDS], archives, AffinitySettings(method))
    assert found.argmax(axis=1).tolist() == [0, 1, 2]
    assert not found[:, 3].any()


@settings(max_examples=25)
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


def test_each_question_gets_the_model_of_its_language():
    models = Settings(encoder="english", multilingual_encoder="many")
    questions = ["Kilns of Málaga", "青铜器的铸造 in Shang"]
    assert choose_models(models, questions, ["Glazes"] * 99 + ["釉"]) == ["english", "many"]
    assert choose_models(models, questions, ["Glazes", "釉"]) == ["many", "many"]


def test_weights_are_read_as_typed_or_refused():
    assert Weights.parse(["Bids = 0,5", "areas=0"]) == Weights(bids=0.5, areas=0)
    for wrong, cause in {"luck=1": "no weight", "bids": "bids=NUMBER", "bids=nan": "between 0"}.items():
        with pytest.raises(InputError, match=cause):
            Weights.parse([wrong])


def test_every_method_that_can_be_asked_for_is_implemented():
    assert tuple(methods.METHODS) == METHODS
