"""The networks for stars, which take seconds to train."""

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from collegium.ml.stars.forecasting import forecast
from collegium.ml.stars.forecasting.training_set import TrainingSet
from collegium.ml.stars.methods import METHODS
from collegium.ml.stars.methods.mgcna import DESIGNS

from support.cohorts import TRAINING, UNSEEN, check_method, cohort, trained


@pytest.mark.parametrize("name", DESIGNS)
def test_every_network_learns_reloads_and_takes_a_cohort_of_one(name, tmp_path):
    check_method(name, tmp_path)


def test_mgcna_is_seeded_stops_early_and_each_ablation_differs():
    model = trained("mgcna")
    assert model["best_epoch"] < model["epochs"] < 200
    assert all(np.array_equal(part, model[key]) for key, part in forecast.train("mgcna", TRAINING).items())
    scores = {forecast.predict(trained(name), UNSEEN).scores.tobytes() for name in METHODS if "mgcna" in name}
    assert len(scores) == 5


def test_the_coauthor_graph_helps_where_the_outcome_runs_through_it():
    unseen, *past = (cohort(year, through_ties=True) for year in (2010, *range(2000, 2006)))
    training = TrainingSet.for_forecast(unseen, past, "gain")
    with_graph, without = (
        roc_auc_score(unseen.stars(), forecast.predict(forecast.train(name, training), unseen).scores)
        for name in ("mgcna", "mgcna-no-coauthors")
    )
    assert with_graph > 0.8 > without + 0.1
