"""The methods that need no PyTorch, what they learn from, and the measures."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import average_precision_score, brier_score_loss, roc_auc_score

from collegium.ml.stars import metrics
from collegium.ml.stars.features import FEATURES, PUBLISHED, THEMES
from collegium.ml.stars.forecasting import forecast
from collegium.ml.stars.forecasting.forecaster import Forecaster
from collegium.ml.stars.forecasting.training_set import TrainingSet
from collegium.ml.stars.inputs import Career, tenth
from collegium.ml.stars.methods import METHODS, ensemble, forest
from collegium.ml.stars.methods.mgcna import DESIGNS
from collegium.ml.store import ModelStore

from support.cohorts import PAST, TRAINING, UNSEEN, check_method, cohort, trained


def test_the_themes_cover_every_feature_once():
    assert sorted(name for theme in THEMES.values() for name in theme) == sorted(FEATURES)
    assert FEATURES[:22] == PUBLISHED


@pytest.mark.parametrize("name", [name for name in METHODS if name not in DESIGNS])
def test_every_method_learns_reloads_and_takes_a_cohort_of_one(name, tmp_path):
    check_method(name, tmp_path)


def test_a_probability_rests_on_the_place_in_the_cohort_and_not_on_the_lead():
    def best(lead):
        counts = UNSEEN.counts.copy()
        counts[0] = lead * counts.max(axis=0)
        return forecast.predict(trained("ensemble"), replace(UNSEEN, counts=counts)).probabilities[0]

    assert best(2) == best(1_000) < 1


def test_the_saved_forest_is_scikit_learns():
    fitted = ~TRAINING.held_out
    theirs = RandomForestClassifier(forest.TREES, min_samples_leaf=forest.SMALLEST_LEAF, random_state=0)
    theirs.fit(TRAINING.features[fitted], TRAINING.stars[fitted])
    ours = 1 / (1 + np.exp(-forest.score(trained("forest"), UNSEEN, UNSEEN.features)))
    assert ours == pytest.approx(theirs.predict_proba(UNSEEN.features)[:, 1], abs=forest.SUREST * 1.01)


def test_training_sees_only_the_outcomes_that_were_known():
    assert [(past.year, past.outcome_years) for past in TRAINING.cohorts[-4:]] == [
        (2005, 5),
        (2006, 4),
        (2007, 3),
        (2008, 2),
    ]
    assert not (TRAINING.held_out & ~TRAINING.complete).any()
    assert forecast.train("svm", TrainingSet.for_forecast(UNSEEN, PAST[6:], "gain")) == {"method": "record"}


def test_a_saved_model_serves_a_changed_cohort_until_its_training_cohorts_change(tmp_path, monkeypatch):
    trainings = []
    monkeypatch.setattr(
        forecast, "train", lambda *given, train=forecast.train: trainings.append(1) or train(*given)
    )
    first = Forecaster(ModelStore(tmp_path), PAST).forecast("logistic", UNSEEN)
    smaller = Forecaster(ModelStore(tmp_path), PAST).forecast("logistic", cohort(2010, 60))
    assert (len(first.scores), len(smaller.scores), len(trainings)) == (120, 60, 1)
    Forecaster(ModelStore(tmp_path), PAST[1:]).forecast("logistic", UNSEEN)
    assert len(trainings) == 2


@pytest.mark.parametrize("telling", ["expected_citations", "coauthors"])
def test_the_ensemble_takes_its_settings_from_the_cohorts_at_hand(telling):
    def with_noise(past):
        counts = np.random.default_rng(past.year).poisson(3, past.counts.shape).astype(np.float32)
        counts[:, FEATURES.index(telling)] = past.column(telling)
        return replace(past, counts=counts)

    weights = ensemble.train(TrainingSet.for_forecast(UNSEEN, map(with_noise, PAST), "gain"))["weights"]
    assert weights.min() >= 0
    assert weights[FEATURES.index(telling)] > 4 * np.sort(weights)[-2]


def test_the_default_needs_no_pytorch():
    code = "import sys, collegium.service.stars.build; sys.exit('torch' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_two_labels():
    some = replace(cohort(2000, 2), later=np.array([[100, 110, 120, 130, 140, 150], [0, 0, 1, 2, 2, 4]]))
    assert some.outcome("gain").tolist() == [50, 4]
    assert some.outcome("aric")[1] == pytest.approx((0 + 1 + 1 / 2 + 0 + 2 / 4) / 5)
    assert (some.stars("gain").tolist(), some.stars("aric").tolist()) == ([True, False], [False, True])


@given(st.lists(st.tuples(st.integers(0, 9), st.booleans(), st.integers(1, 3)), max_size=40))
def test_the_measures_agree_with_scikit_learn(people):
    tenths, stars, weights = map(np.array, zip((3, True, 1), (4, False, 1), *people, strict=True))
    scores = tenths / 10
    measured = metrics.ranking(scores, stars, weights[None].astype(float))
    assert measured["auc"][0] == pytest.approx(roc_auc_score(stars, scores, sample_weight=weights))
    assert measured["average_precision"][0] == pytest.approx(
        average_precision_score(stars, scores, sample_weight=weights)
    )
    once, untied = np.ones((1, len(stars))), scores + np.arange(len(stars)) / 1e3
    assert metrics.calibration(scores, stars, once)["brier"][0] == pytest.approx(
        brier_score_loss(stars, scores)
    )
    top = stars[np.argsort(-untied)[: tenth(len(stars))]]
    measured = metrics.ranking(untied, stars, once)
    assert (measured["precision"][0], measured["f1"][0]) == pytest.approx(
        (top.mean(), 2 * top.sum() / (len(top) + stars.sum()))
    )


@given(st.sets(st.integers(1995, 2015)))
def test_every_career_has_one_fifth_year_whatever_its_breaks(breaks):
    career = Career(2000, breaks)
    (fifth,) = [year for year in range(2000, 2030) if len(career.ends(year)) == 5]
    assert career.cohort(fifth) == fifth - 4 == 2000 + len(career.away(fifth)) == career.cohort(2030)
