"""Generated cohorts, and what every method for stars must do with them."""

from functools import cache

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from collegium.ml.stars.features import FEATURES
from collegium.ml.stars.forecasting import forecast
from collegium.ml.stars.forecasting.training_set import TrainingSet
from collegium.ml.stars.inputs import Cohort
from collegium.ml.store import ModelStore


def cohort(year, people=120, *, through_ties=False):
    """Features show talent. The outcome follows one's own, or with `through_ties` one's co-author's."""
    random = np.random.default_rng(year)
    talent, partner = random.lognormal(size=people), np.arange(people) ^ 1
    counts = random.poisson(3 * talent[:, None], (people, len(FEATURES))).astype(np.float32)
    yearly = random.poisson(3 * (talent[partner] if through_ties else talent)[:, None], (people, 6))
    ties = np.array([np.arange(people), partner])[:, partner < people]
    ids = [f"{year}-{number}" for number in range(people)]
    return Cohort(year, 5, ids, counts, counts[:, 0], *[yearly[:, :5]] * 2, ties, yearly.cumsum(axis=1))


PAST, UNSEEN = [cohort(year) for year in range(2000, 2010)], cohort(2010)
TRAINING = TrainingSet.for_forecast(UNSEEN, PAST, "gain")


@cache
def trained(name):
    return forecast.train(name, TRAINING)


def check_method(name, tmp_path):
    """It learns, is calibrated, opens again once it is saved, and takes a cohort of one."""
    made = forecast.predict(trained(name), UNSEEN)
    assert made.method == name
    assert roc_auc_score(UNSEEN.stars(), made.scores) > 0.85
    if name != "record":
        assert made.probabilities.mean() == pytest.approx(UNSEEN.stars().mean(), abs=0.04)
        assert (np.diff(made.probabilities[np.argsort(made.scores)]) >= 0).all()
    store = ModelStore(tmp_path)
    store.save("model", trained(name))
    assert np.array_equal(forecast.predict(store.open("model", dict, ""), UNSEEN).scores, made.scores)
    assert np.isfinite(forecast.predict(trained(name), cohort(2010, 1)).scores).all()
