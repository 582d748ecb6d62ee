"""The ensemble: the mean of three linear models, each of which reads the outcome in another way."""

import numpy as np

from collegium.ml.arrays import Floats
from collegium.ml.stars.forecasting.training_set import TrainingSet
from collegium.ml.stars.inputs import Cohort, z_scores
from collegium.ml.stars.methods import logistic
from collegium.ml.store import Parts

# Strong penalties, as the features are many and alike. They were chosen on archaeology's cohorts up to 2005.
RIDGE_PENALTY = 1_000
POISSON_PENALTY = 800


def train(training: TrainingSet) -> Parts:
    """The logistic model learns only who became a star. The other two also learn how far each got."""
    from sklearn.linear_model import PoissonRegressor, Ridge

    def relative(cohort: Cohort) -> Floats:
        outcome = cohort.outcome(training.label)
        return outcome / max(float(outcome.mean()), 1e-9)

    features = training.features
    roots = training.stacked(lambda cohort: z_scores(np.sqrt(relative(cohort))))
    ridge = Ridge(RIDGE_PENALTY).fit(features, roots, training.recency)
    poisson = PoissonRegressor(alpha=POISSON_PENALTY / len(features), solver="newton-cholesky")
    poisson.fit(features, training.stacked(relative), training.recency)
    members = (logistic.train(training)["weights"], ridge.coef_, poisson.coef_)
    return {"weights": np.mean([row / max((features @ row).std(), 1e-9) for row in members], axis=0)}
