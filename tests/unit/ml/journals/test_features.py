"""The classifier of venues, and the text that it reads."""

import pytest

from collegium.ml.journals.features import venue_svm
from collegium.ml.journals.features.corpus import Corpus
from collegium.ml.journals.text.boilerplate import learn_boilerplate, plain_text


def test_a_large_corpus_trains_on_the_latest_of_every_venue(monkeypatch):
    monkeypatch.setattr(venue_svm, "MOST_PAPERS", 8)
    monkeypatch.setattr(venue_svm, "LEAST_OF_VENUE", 1)
    texts = {"big": ["kiln"] * 3 + ["flint"] * 9, "mid": ["bone"] * 3 + ["flint"], "small": ["seed"] * 2}
    corpus = Corpus.of(
        [{"id": "", "title": "", "year": 2020, "venue": key} for key in texts for _ in texts[key]]
    )
    learned = venue_svm.Classifier.learn(corpus, ([word] for words in texts.values() for word in words), 1)
    assert [learned.margins([word]).argmax() for word in ("kiln", "bone", "seed")] == [0, 1, 2]
    assert learned.space.vector(["flint"]).terms == []


@pytest.mark.parametrize(
    ("abstract", "plain"),
    [
        ("Pots broke. (C) 2014 Elsevier Ltd. All rights reserved.", "Pots broke."),
        ("Pots broke. Copyright © 2010 John Wiley & Sons, Ltd.", "Pots broke."),
        ("Objectives: Pots. Materials and Methods: Sieves. Results: None.", "Pots. Sieves. None."),
        ("[目的/意義]研究陶器。【結論】很好。", "研究陶器。很好。"),
        ("We weigh (a) pots, (b) bones and (c) 2000 beads. Copyright law matters.", None),
        ("Pots broke. Translation by a Careful Person", "Pots broke."),
    ],
)
def test_boilerplate_goes_and_nothing_else(abstract, plain):
    boilerplate = learn_boilerplate(
        [f"Find {n}. Translation by a Careful Person" if n < 5 else f"Find {n}." for n in range(200)]
    )
    assert plain_text({"abstract": abstract}, boilerplate) == (plain or abstract)
