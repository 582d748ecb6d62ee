from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from collegium.errors import FormatVersionError, NotReadyError
from collegium.ml import store
from collegium.ml.store import ModelStore, assembled
from collegium.ml.terms import PhraseFinder, terms
from collegium.text import fold


def test_forms_of_a_word_and_of_a_script_give_the_same_terms():
    assert terms("The Batteries of Café ＡＩ") == terms("battery cafe ai")
    assert terms("鋰電池的壽命") == ["锂电", "电池", "寿命"]


def test_a_chinese_phrase_does_not_break_off_inside_a_word():
    shared = dict.fromkeys(terms("少数民族非物质文化遗产，旅游"), 0.1) | {"族非": 1, "质文": 1}
    assert PhraseFinder("保护少数民族非物质文化遗产，发展旅游").phrases(shared, most=1) == [
        "少数民族非物质文化遗产"
    ]


@given(st.text() | st.text("ab 锂电池的-"))
def test_phrases_are_taken_from_the_text(text):
    phrases = PhraseFinder(text).phrases(dict.fromkeys(terms(text), 1.0))
    assert all(phrase and phrase in fold(text) for phrase in phrases)
    assert bool(phrases) == bool(terms(text))


def test_a_replaced_model_is_read_again(tmp_path):
    serving, building = ModelStore(tmp_path), ModelStore(tmp_path)
    for value in (1, 2):
        building.save("m", {"name": "模型", "array": np.array([value])})
        opened = serving.open("m", dict, "data")
        assert (opened["name"], opened["array"].tolist()) == ("模型", [value])


def test_a_model_that_lacks_a_part_is_damaged(tmp_path):
    @dataclass
    class Line:
        slope: float
        intercept: float

    (models := ModelStore(tmp_path)).save("m", {"slope": 2})
    with pytest.raises(NotReadyError, match="damaged"):
        models.open("m", lambda **parts: assembled(Line, parts), "data")


def test_a_model_that_is_absent_damaged_or_newer_is_refused(tmp_path, monkeypatch):
    models = ModelStore(tmp_path)
    with pytest.raises(NotReadyError, match="Load data, then"):
        models.open("m", dict, "data")
    (tmp_path / "m.npz").write_bytes(b"PK\3\4 cut")
    with pytest.raises(NotReadyError, match="damaged"):
        models.open("m", dict, "data")
    with monkeypatch.context() as newer:
        newer.setattr(store, "FORMAT_VERSION", store.FORMAT_VERSION + 1)
        models.save("m", {})
    with pytest.raises(FormatVersionError):
        models.open("m", dict, "data")
