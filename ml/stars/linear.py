"""Logistic regression, and the ensemble: three linear models that each read the outcome in another way."""

import numpy as np

from collegium.ml.arrays import Floats
from collegium.ml.stars.cohort import Cohort, z_scores
from collegium.ml.stars.training import Training
from collegium.ml.store import Parts

# Strong penalties, as the features are many and alike. They were chosen on archaeology's cohorts up to 2005.
LOGISTIC_C = 0.01
RIDGE_PENALTY = 1_000
POISSON_PENALTY = 800


def train_logistic(training: Training) -> Parts:
    from sklearn.linear_model import LogisticRegression

    model = LogisticRegression(C=LOGISTIC_C, max_iter=1000)
    return {"weights": model.fit(training.features, training.stars, training.recency).coef_[0]}


def train_ensemble(training: Training) -> Parts:
    """Who became a star is one bit a person. The regressions also learn from how far each got."""
    from sklearn.linear_model import PoissonRegressor, Ridge

    def relative(cohort: Cohort) -> Floats:
        outcome = cohort.outcome(training.label)
        return outcome / max(float(outcome.mean()), 1e-9)

    features = training.features
    ridge = Ridge(RIDGE_PENALTY)
    ridge.fit(features, training.stacked(lambda each: z_scores(np.sqrt(relative(each)))), training.recency)
    poisson = PoissonRegressor(alpha=POISSON_PENALTY / len(features), solver="newton-cholesky")
    poisson.fit(features, training.stacked(relative), training.recency)
    members = (train_logistic(training)["weights"], ridge.coef_, poisson.coef_)
    return {"weights": np.mean([each / max((features @ each).std(), 1e-9) for each in members], axis=0)}


def score(model: Parts, cohort: Cohort, features: Floats) -> Floats:
    scores: Floats = features @ model["weights"]
    return scores
