"""A support vector machine with a Gaussian kernel."""

import numpy as np

from collegium.ml.arrays import Floats
from collegium.ml.stars.forecasting.training_set import SEED, TrainingSet
from collegium.ml.stars.inputs import Cohort
from collegium.ml.store import Parts

MOST_PEOPLE = 5_000  # the time to fit grows with their square
GAMMA = 0.005
PEOPLE_AT_ONCE = 2_000


def train(training: TrainingSet) -> Parts:
    from sklearn.svm import SVC

    people = np.random.default_rng(SEED).permutation(np.flatnonzero(~training.held_out))[:MOST_PEOPLE]
    model = SVC(gamma=GAMMA, class_weight="balanced").fit(training.features[people], training.stars[people])
    return {"vectors": model.support_vectors_, "weights": model.dual_coef_[0]}


def score(model: Parts, cohort: Cohort, features: Floats) -> Floats:
    from sklearn.metrics.pairwise import rbf_kernel

    batches = np.split(features, range(PEOPLE_AT_ONCE, len(features), PEOPLE_AT_ONCE))
    kernels = (rbf_kernel(batch, model["vectors"], GAMMA) for batch in batches)
    return np.concatenate([kernel @ model["weights"] for kernel in kernels])
